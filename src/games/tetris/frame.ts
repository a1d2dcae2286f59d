import type { BaseFrame, FaultKind } from "@/engine";
import type { Piece } from "./pieces";
import type { Landing } from "./stack";
import type { Tiles } from "./tiles";

export type Verdict = "OK" | "WA" | "PE" | "TL" | "ML" | "RE";

/** How one bot's game ended. */
export interface Ending {
  cause: "target" | "top-out" | FaultKind;
  verdict: Verdict;
}

/** What a bot did with one piece. */
export interface Move {
  /** The piece after the bot's commands. */
  piece: Piece;
  /** Null if it topped out. */
  landing: Landing | null;
}

export interface WellFrame {
  tiles: Tiles;
  /** Rows cleared, counted up to the target. */
  rows: number;
  /** How many pieces have landed. */
  pieces: number;
  heightSum: number;
  /** The stack's height after each of the last `RECENT_PIECES` pieces, oldest first. */
  recentHeights: readonly number[];
  /** Null unless the bot moved on the last turn. */
  move: Move | null;
  ending: Ending | null;
}

export const RECENT_PIECES = 30;

/** A stack this high is a piece or two from topping out. */
export const DANGER_HEIGHT = 15;

/** All that the view knows of a match. */
export interface Frame extends BaseFrame {
  target: number;
  /** The last turn's piece, as it appeared. */
  dealt: Piece | null;
  /** By seat. */
  wells: readonly WellFrame[];
}

/** Words that follow a player's name. */
export const CAUSE_TEXTS: Readonly<Record<Ending["cause"], string>> = {
  target: "reached the target",
  "top-out": "topped out",
  invalid: "gave an unknown command",
  output: "printed too much",
  timeout: "ran out of time",
  memory: "ran out of memory",
  crash: "exited too early",
};
