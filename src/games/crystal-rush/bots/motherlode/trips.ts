import type { Point } from "@/engine";
import { DIG_RANGE, LAST_TURN, MOVE_RANGE } from "../../constants";
import { CELLS, type Cell, cellsWithin } from "../../grid";
import type { Turn } from "../turn";

/** Gives `cellsWithin` for one reach, with a memory. */
export function rememberedWithin(reach: number): (centre: Cell) => readonly Cell[] {
  const known: (Cell[] | undefined)[] = CELLS.map(() => undefined);
  return (centre) => (known[centre.index] ??= cellsWithin(centre, reach));
}

/** A cell and its neighbours: what a robot there can dig, and what a trap there would blast. */
export const around = rememberedWithin(DIG_RANGE);

export function turnsToWalk(steps: number): number {
  return Math.ceil(steps / MOVE_RANGE);
}

/** The turns to walk to a vein, dig it from the best side, and carry the ore to the base. */
export function tripTurns(from: Point, vein: Cell): number {
  const across = vein.x - from.x;
  const down = Math.abs(vein.y - from.y);
  const byLeft = turnsToWalk(Math.abs(across - 1) + down) + turnsToWalk(vein.x - 1);
  const byColumn = turnsToWalk(Math.abs(across) + Math.max(0, down - 1)) + turnsToWalk(vein.x);
  const byRight = turnsToWalk(Math.abs(across + 1) + down) + turnsToWalk(vein.x + 1);
  return 1 + Math.min(byLeft, byColumn, byRight);
}

/** The turns of a trip that starts in the base, on the vein's own row. */
export function roundTrip({ x }: Cell): number {
  return 1 + 2 * turnsToWalk(x - 1);
}

/** This turn counts as one of them. */
export function turnsLeft(turn: Turn): number {
  return LAST_TURN + 1 - turn.number;
}
