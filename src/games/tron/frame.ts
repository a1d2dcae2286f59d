import type { BaseFrame } from "@/engine";
import type { Cell, Position } from "./grid";

/** A cycle's way, from its head back to its start. Frames share it, so each costs one link. */
export interface Trail {
  readonly cell: Cell;
  /** The turn on which the cell was entered, which is also the number of moves up to here. */
  readonly turn: number;
  readonly before: Trail | null;
}

/** The ways to lose, in words that follow a player's name. */
export const CAUSES = {
  edge: "left the board",
  jump: "did not move one step",
  wall: "hit a wall",
  ownTrail: "hit its own trail",
  otherTrail: "hit the opponent's trail",
  headOn: "collided head-on",
  invalid: "gave an invalid answer",
  timeout: "ran out of time",
  crash: "stopped running",
  memory: "ran out of memory",
  output: "printed too much",
} as const;

export interface Crash {
  cause: keyof typeof CAUSES;
  /** The cell that the bot named, if it named one. */
  target: Position | null;
}

export interface Cycle {
  readonly trail: Trail;
  readonly crash: Crash | null;
}

export interface Frame extends BaseFrame {
  turn: number;
  walls: readonly Cell[];
  cycles: readonly Cycle[];
}

/** The links of a trail, newest first. */
export function linksOf(trail: Trail, limit = Number.POSITIVE_INFINITY): Trail[] {
  const links: Trail[] = [];
  for (let link: Trail | null = trail; link && links.length < limit; link = link.before) {
    links.push(link);
  }
  return links;
}
