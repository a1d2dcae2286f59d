import { DIG_RANGE } from "../../constants";
import { type Cell, distance, isBase } from "../../grid";
import { type Robot, standingStill, type Turn } from "../turn";
import { around } from "./trips";

/** An opposing robot that stood still, and the cells that it may have dug. */
export interface Stop {
  robot: Robot;
  cells: Cell[];
  /** Whether it surely dug. There is then just one cell. */
  isProven: boolean;
}

/** What two inputs in a row tell about the turn between them. */
export interface Evidence {
  before: Turn;
  after: Turn;
  /** The cell that each of our robots was told to dig, by its id. */
  ourDigs: ReadonlyMap<number, Cell>;
  stops: Stop[];
  /** The cells that some opposing robot surely dug. */
  theirDigs: Set<Cell>;
}

export function gatherEvidence(
  before: Turn,
  after: Turn,
  ourDigs: ReadonlyMap<number, Cell>,
): Evidence {
  const ours = [...ourDigs.values()];
  const verdictOn = (cell: Cell): Verdict =>
    didTheyDig(cell, before, after, ours.filter((dug) => dug === cell).length);
  const standing = standingStill(before.opponents, after.opponents);
  const theirDigs = new Set(
    standing.flatMap(({ cell }) => around(cell)).filter((cell) => verdictOn(cell) === "yes"),
  );
  const stops = standing.map((robot) => {
    const cells = around(robot.cell).filter((cell) => verdictOn(cell) !== "no");
    const isOutOfOthersReach = (cell: Cell): boolean =>
      standing.every((other) => other === robot || distance(other.cell, cell) > DIG_RANGE);
    const proven = cells.find((cell) => theirDigs.has(cell) && isOutOfOthersReach(cell));
    return { robot, cells: proven ? [proven] : cells, isProven: proven !== undefined };
  });
  return { before, after, ourDigs, stops, theirDigs };
}

type Verdict = "yes" | "no" | "maybe";

function didTheyDig(cell: Cell, before: Turn, after: Turn, ourDigCount: number): Verdict {
  if (isBase(cell) || !after.holes[cell.index]) return "no";
  if (!before.holes[cell.index] && ourDigCount === 0) return "yes";
  if (before.buried.radar.includes(cell) && !after.buried.radar.includes(cell)) return "yes";
  const oreBefore = before.ore[cell.index] ?? null;
  const oreAfter = after.ore[cell.index] ?? null;
  if (oreBefore === null || oreAfter === null) return "maybe";
  const leftByUs = Math.max(0, oreBefore - ourDigCount);
  if (oreAfter !== leftByUs) return "yes";
  return leftByUs > 0 ? "no" : "maybe";
}
