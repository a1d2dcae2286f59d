import { at } from "@/engine";
import { flood, legalColours, type Position } from "../position";
import type { Colour } from "../tiles";
import { ME, OPPONENT, type Turn } from "./play";
import { raceLead } from "./race";
import { bestColour, bestGain } from "./simple";

/** More than any count of cells. */
const WIN = 10_000;
/** How many first moves are followed by a second. It bounds the work of a turn. */
const SHORTLIST = 2;

/** Counts the cells it would reach first after each move, and what the next move could gain. */
export function winTheRace({ position, legal }: Turn): Colour {
  return bestColour(legal, (colour) => {
    const next = flood(position, ME, colour);
    return finalWorth(next) ?? outlook(next) + bestGain(next, ME) / 2;
  });
}

/** Follows its most promising moves with a second one, and keeps its shore long as it races. */
export function planTwoMoves({ position, legal }: Turn): Colour {
  const worthOf = (next: Position): number => outlook(next) + at(next.players, ME).shore.length;
  const shortlist = legal
    .map((colour) => {
      const next = flood(position, ME, colour);
      return { colour, worth: finalWorth(next) ?? worthOf(next) };
    })
    .sort((first, second) => second.worth - first.worth)
    .slice(0, SHORTLIST)
    .map(({ colour }) => colour);

  return bestColour(shortlist, (colour) => {
    const next = flood(position, ME, colour);
    const worths = legalColours(next, ME).map((second) => worthOf(flood(next, ME, second)));
    return finalWorth(next) ?? Math.max(worthOf(next), ...worths);
  });
}

/** An owned cell counts for more than one that is only near, as the game may stop at any time. */
function outlook(position: Position): number {
  return 1.5 * cellLead(position) + raceLead(position);
}

/** What a position after our move is worth, if the game stops there. */
function finalWorth(position: Position): number | undefined {
  const isOver = legalColours(position, OPPONENT).length === 0;
  return isOver ? Math.sign(cellLead(position)) * WIN : undefined;
}

function cellLead({ players }: Position): number {
  return at(players, ME).cellCount - at(players, OPPONENT).cellCount;
}
