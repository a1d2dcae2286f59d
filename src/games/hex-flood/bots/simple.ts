import { at, maxBy } from "@/engine";
import { flood, gainOf, legalColours, type Position } from "../position";
import type { Colour } from "../tiles";
import { ME, OPPONENT, type Turn } from "./play";

export function bestColour(legal: readonly Colour[], worthOf: (colour: Colour) => number): Colour {
  return maxBy(legal, worthOf) ?? at(legal, 0);
}

/** The most cells that a player could gain with one move. */
export function bestGain(position: Position, seat: number): number {
  const gains = legalColours(position, seat).map((colour) => gainOf(position, seat, colour));
  return Math.max(0, ...gains);
}

export function anyColour({ legal, random }: Turn): Colour {
  return random.pick(legal);
}

export function nextColourUp({ position, legal }: Turn): Colour {
  const current = at(position.players, ME).colour;
  return legal.find((colour) => colour > current) ?? at(legal, 0);
}

export function fewestCells({ position, legal }: Turn): Colour {
  return bestColour(legal, (colour) => -gainOf(position, ME, colour));
}

export function mostCells({ position, legal }: Turn): Colour {
  return bestColour(legal, (colour) => gainOf(position, ME, colour));
}

/** Holding a colour keeps it from the opponent, so this weighs what they are left with. */
export function mostCellsDenied({ position, legal }: Turn): Colour {
  return bestColour(legal, (colour) => {
    const next = flood(position, ME, colour);
    return at(next.players, ME).cellCount - 2 * bestGain(next, OPPONENT);
  });
}

/** A long shore makes the moves that follow large. */
export function longestShore({ position, legal }: Turn): Colour {
  return bestColour(legal, (colour) => {
    const { cellCount, shore } = at(flood(position, ME, colour).players, ME);
    return cellCount + shore.length;
  });
}
