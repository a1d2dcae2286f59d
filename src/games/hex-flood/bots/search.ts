import { at } from "@/engine";
import type { Colour } from "../tiles";
import { afterTaking, coloursToTake, type Forecast, forecastOf } from "./forecast";
import type { Turn } from "./play";

/** How many moves it may try out in one turn. */
const BUDGET = 1000;
/** How many of a player's moves are followed further, the most promising first. */
const WIDTH = 3;
/** Even, so that each line ends with the opponent's reply. */
const DEPTHS = [2, 4, 6];
/** More than any forecast is worth. */
const WIN = 10_000;

interface Budget {
  movesLeft: number;
}

/** Searches both players' moves with alpha-beta pruning, ever deeper until its budget is spent. */
export function searchTheRace({ position }: Turn): Colour {
  const budget = { movesLeft: BUDGET };
  const options = optionsIn(forecastOf(position), budget);
  let best = at(options, 0);
  for (const depth of DEPTHS) {
    // The last choice goes first, so that a search cut short can only improve on it.
    const candidates = new Set([best, ...options.slice(0, WIDTH + 1)]);
    let bestWorth = -Infinity;
    for (const option of candidates) {
      const worth = -worthOf(option, depth - 1, -Infinity, -bestWorth, budget);
      if (budget.movesLeft <= 0) break;
      if (worth > bestWorth) [best, bestWorth] = [option, worth];
    }
  }
  return best.rival.colour;
}

/** What the mover can make sure of. Below `floor` or above `ceiling`, the answer is only a bound. */
function worthOf(
  forecast: Forecast,
  depth: number,
  floor: number,
  ceiling: number,
  budget: Budget,
): number {
  if (budget.movesLeft <= 0) return forecast.worth;
  const colours = coloursToTake(forecast);
  if (colours.length === 0) return Math.sign(forecast.cellLead) * WIN + forecast.cellLead;
  if (depth === 1) return worthOfLastMove(forecast, colours, ceiling, budget);

  let best = floor;
  for (const option of optionsIn(forecast, budget).slice(0, WIDTH)) {
    best = Math.max(best, -worthOf(option, depth - 1, -ceiling, -best, budget));
    if (best >= ceiling) break;
  }
  return best;
}

/** Most of the work is at the end of a line, so this stops at the first move that is good enough. */
function worthOfLastMove(
  forecast: Forecast,
  colours: readonly Colour[],
  ceiling: number,
  budget: Budget,
): number {
  let best = -Infinity;
  for (const colour of colours) {
    budget.movesLeft -= 1;
    best = Math.max(best, -afterTaking(forecast, colour).worth);
    if (best >= ceiling) break;
  }
  return best;
}

/** Where each legal move leads, with the worst for the other player first. */
function optionsIn(forecast: Forecast, budget: Budget): Forecast[] {
  const options = coloursToTake(forecast).map((colour) => afterTaking(forecast, colour));
  budget.movesLeft -= options.length;
  return options.sort((first, second) => first.worth - second.worth);
}
