import { type Fit, fitStrengths, winChance } from "./bradley-terry";
import { recordsOf } from "./final-standings";
import { countMeetings, type Fixture, type PlayedFixture } from "./fixture";
import { entry, indexOfHighest, indices, total } from "./numbers";
import { drawRanks } from "./rank-ranges";

interface FinalSettings {
  entrants: number;
  prizePlaces: number;
  /** On average. The final plays `entrants × matchesEach / 2` matches, rounded down to pairs. */
  matchesEach: number;
}

const ROUNDS = 16;
/** This share of the matches is spread evenly, so that every place rests on some. */
const OPENING_SHARE = 0.5;
const DRAWS = 200;
/** The doubt that nobody falls below, so that a bad start is not the end. */
const LEAST_DOUBT = 0.002;

interface Finalist {
  entrant: number;
  strength: number;
  /** How many more pairs the entrant should play in this round. */
  due: number;
  /** Pairs played or planned, by opponent. */
  met: number[];
}

/** The next round, or nothing once the final is over. All earlier rounds must be complete. */
export function planFinalRound(settings: FinalSettings, log: readonly PlayedFixture[]): Fixture[] {
  const { entrants, prizePlaces, matchesEach } = settings;
  const budget = Math.floor((entrants * matchesEach) / 4);
  const spent = Math.ceil(log.length / 2);
  const pairs = Math.min(budget - spent, Math.ceil(Math.max(budget / ROUNDS, entrants / 2)));
  if (entrants < 2 || pairs <= 0) return [];

  const records = recordsOf(entrants, log);
  const fit = fitStrengths(entrants, records);
  const meetings = countMeetings(entrants, records).map((met) => met.map((matches) => matches / 2));
  const dues =
    spent < OPENING_SHARE * budget
      ? meetings.map((met) => (2 * (spent + pairs)) / entrants - total(met))
      : shareOut(2 * pairs, prizeDoubts(fit, prizePlaces));
  const finalists = meetings.map((met, entrant) => ({
    entrant,
    strength: entry(fit.strengths, entrant),
    due: entry(dues, entrant),
    met,
  }));
  const round = log.reduce((next, played) => Math.max(next, played.round + 1), 0);
  return indices(pairs).flatMap((pairing) => {
    const [first, second] = takePair(finalists);
    return [0, 1].map((game) => ({ round, pairing, game, first, second }));
  });
}

/** For each entrant, how unsure it is on which side of each prize's line they belong. */
function prizeDoubts(fit: Fit, prizePlaces: number): number[] {
  const lines = indices(Math.min(prizePlaces, fit.strengths.length));
  return drawRanks(fit, DRAWS).map((ranks) => {
    const chances = lines.map((line) => ranks.filter((rank) => rank <= line + 1).length / DRAWS);
    return LEAST_DOUBT + total(chances.map((chance) => chance * (1 - chance)));
  });
}

function shareOut(amount: number, weights: readonly number[]): number[] {
  const sum = total(weights);
  return weights.map((weight) => (amount * weight) / sum);
}

/** Books a pair for whoever is due the most, against the opponent who has the most to tell. */
function takePair(finalists: readonly Finalist[]): [number, number] {
  const own = entry(finalists, indexOfHighest(finalists.map(({ due }) => due)));
  const other = entry(finalists, indexOfHighest(finalists.map((rival) => worth(own, rival))));
  book(own, other);
  book(other, own);
  return [own.entrant, other.entrant];
}

/** An even match tells the most, and a new opponent keeps one bot's quirks from deciding a place. */
function worth(own: Finalist, rival: Finalist): number {
  if (rival === own) return Number.NEGATIVE_INFINITY;
  if (rival.due <= 0) return rival.due;
  const chance = winChance(own.strength - rival.strength);
  return (rival.due * chance * (1 - chance)) / (1 + entry(own.met, rival.entrant));
}

function book(finalist: Finalist, opponent: Finalist): void {
  finalist.due -= 1;
  finalist.met[opponent.entrant] = entry(finalist.met, opponent.entrant) + 1;
}
