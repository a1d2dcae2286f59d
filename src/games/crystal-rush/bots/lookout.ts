import { DIG_RANGE } from "../constants";
import { type Cell, cellsWithin, distance, isBase } from "../grid";
import { type Robot, standingStill, type Turn } from "./turn";

/**
 * Works out where the opponent's traps may be. A robot must stand still in the base to get one, and
 * stand still again to bury it.
 */
export class Lookout {
  readonly suspectCells = new Set<Cell>();
  private readonly suspectRobots = new Set<number>();
  private previous: Turn | undefined;

  watch(turn: Turn): void {
    const { previous } = this;
    this.previous = turn;
    if (!previous) return;
    const standing = standingStill(
      [...previous.robots, ...previous.opponents],
      [...turn.robots, ...turn.opponents],
    );
    for (const robot of turn.opponents.filter((opponent) => standing.includes(opponent))) {
      const bystanders = standing.filter((other) => other !== robot);
      if (this.suspectRobots.has(robot.id)) this.markDig(robot, bystanders, previous, turn);
      if (isBase(robot.cell)) this.suspectRobots.add(robot.id);
    }
  }

  private markDig(robot: Robot, bystanders: Robot[], previous: Turn, turn: Turn): void {
    const holes = cellsWithin(robot.cell, DIG_RANGE).filter(({ index }) => turn.holes[index]);
    const proven = holes.find(
      (hole) =>
        wasDug(hole, previous, turn) &&
        bystanders.every(({ cell }) => distance(cell, hole) > DIG_RANGE),
    );
    for (const hole of proven ? [proven] : holes) this.suspectCells.add(hole);
    // Without proof, the robot may only have pretended to dig.
    if (proven) this.suspectRobots.delete(robot.id);
  }
}

function wasDug({ index }: Cell, previous: Turn, turn: Turn): boolean {
  const [before, after] = [previous.ore[index], turn.ore[index]];
  return !previous.holes[index] || (before !== null && after !== null && before !== after);
}
