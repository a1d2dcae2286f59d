import type { Rules } from "@/engine";
import type { Frame } from "../frame";
import { gainOf, legalColours, type Position, scoresOf } from "../position";
import { type Colour, SEATS } from "../tiles";
import { prompts } from "./input";
import { map } from "./map";
import { start } from "./setup";
import type { State } from "./state";
import { playTurn } from "./turn";

export const rules: Rules<State, Frame> = { version: 1, start, prompts, playTurn, frame, map };

/** Each turn replaces these parts of the state and never alters them, so nothing is copied. */
function frame({ position, move, messages }: State): Frame {
  const gains = SEATS.map((seat) => gainsByColour(position, seat));
  return { scores: scoresOf(position), position, move, gains, messages };
}

function gainsByColour(position: Position, seat: number): Map<Colour, number> {
  const legal = legalColours(position, seat);
  return new Map(legal.map((colour) => [colour, gainOf(position, seat, colour)]));
}
