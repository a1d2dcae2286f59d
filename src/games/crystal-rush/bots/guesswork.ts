import { minBy, type Point, type Random } from "@/engine";
import { CELLS, type Cell, distance } from "../grid";
import { dig, goHome } from "./orders";
import type { Robot, Turn } from "./turn";

/** Ore is rare near the base and along the edges. */
const PROMISING_CELLS = CELLS.filter(({ x, y }) => x >= 6 && x <= 27 && y >= 1 && y <= 13);

/** The promising cell nearest to a point, among those that nobody has dug or seen. */
export function nearestUntried(turn: Turn, from: Point, taken?: Set<Cell>): Cell | undefined {
  const untried = PROMISING_CELLS.filter(
    (cell) => !turn.holes[cell.index] && turn.ore[cell.index] === null && !taken?.has(cell),
  );
  return minBy(untried, (cell) => distance(from, cell));
}

/** Sends a robot to a random spot on each trip, to dig around there until it finds ore. */
export function luckyDip(random: Random): (turn: Turn, robot: Robot) => string {
  const spots = new Map<number, Cell>();
  return (turn, robot) => {
    if (robot.cargo === "ore") {
      spots.delete(robot.id);
      return goHome(robot);
    }
    const spot = spots.get(robot.id) ?? random.pick(PROMISING_CELLS);
    spots.set(robot.id, spot);
    return dig(nearestUntried(turn, spot) ?? random.pick(PROMISING_CELLS));
  };
}
