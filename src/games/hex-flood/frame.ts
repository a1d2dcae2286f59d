import type { BaseFrame } from "@/engine";
import type { Cell } from "./grid";
import type { Position } from "./position";
import type { Colour } from "./tiles";

export interface Move {
  seat: number;
  colour: Colour;
  /** The cells gained, in the order that the flood reached them. */
  waves: readonly (readonly Cell[])[];
}

export interface Frame extends BaseFrame {
  position: Position;
  /** Null at the start, and after a fault. */
  move: Move | null;
  /** By seat, the colours that are legal in this position, and how many cells each would gain. */
  gains: readonly ReadonlyMap<Colour, number>[];
  /** By seat, what came with the latest answer. */
  messages: readonly string[];
}
