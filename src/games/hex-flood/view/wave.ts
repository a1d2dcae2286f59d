import { at, easeInOut, lerp, phase, type Scene } from "@/engine";
import type { Frame, Move } from "../frame";
import { type Cell, ringsAround, START_CELLS } from "../grid";
import { territoryOf } from "../tiles";

/** The part of a turn in which the crest travels. The rest lets the last cells go under. */
const TRAVEL = 0.62;
/** How many cells the crest takes to pass over one. */
const CREST_WIDTH = 3.5;

/** A move at one moment: a crest of its colour rolls out from the start cell, over the shore. */
export interface Wave extends Pick<Move, "seat" | "colour"> {
  /** The owned cells under the crest, with its height there, up to 1. */
  crest: { cell: Cell; height: number }[];
  /** For each cell being gained, how far it has gone under, from 0 to 1. */
  sinking: ReadonlyMap<Cell, number>;
}

/** Null when nothing is moving. */
export function waveIn({ frame, progress }: Scene<Frame>): Wave | null {
  const { move } = frame;
  if (!move || progress >= 1) return null;
  const { seat, colour, waves } = move;
  const { tiles } = frame.position;
  const rings = ringsAround([at(START_CELLS, seat)], (cell) => tiles[cell] === territoryOf(seat));
  const front = lerp(0, rings.length + CREST_WIDTH, phase(progress, 0, TRAVEL));
  const gained = new Set(waves.flat());
  const crest: Wave["crest"] = [];
  const sinking = new Map<Cell, number>();

  for (const [steps, ring] of rings.entries()) {
    const height = Math.sin(Math.PI * phase(front, steps, steps + CREST_WIDTH));
    const arrival = (TRAVEL * (steps + 1)) / (rings.length + CREST_WIDTH);
    const depth = easeInOut(phase(progress, arrival, arrival + 1 - TRAVEL));
    for (const cell of ring) {
      if (gained.has(cell)) sinking.set(cell, depth);
      else if (height > 0.01) crest.push({ cell, height });
    }
  }
  return { seat, colour, crest, sinking };
}
