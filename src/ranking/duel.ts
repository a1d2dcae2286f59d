import { type GameResult, matchesIn } from "./fixture";

/** The lead in wins that ends a duel. */
export const DUEL_LEAD = 10;
export const DUEL_MAX_MATCHES = 200;
/** Bots that split this many pairs from the start play alike, and more pairs would not part them. */
const LEVEL_PAIRS = 20;

interface DuelState {
  verdict: "passed" | "failed" | "open";
  wins: number;
  draws: number;
  losses: number;
  /** How many more pairs the duel will need, whatever comes of the matches not yet played. */
  pairsToSchedule: number;
}

type Tally = Omit<DuelState, "pairsToSchedule">;

/** Stands in for a result that is not known yet, given the other result of its pair. */
type Guess = (partner: GameResult | null) => GameResult | null;

const OPPOSITE = { win: "loss", draw: "draw", loss: "win" } as const;

/** The quickest way to each ending: a lead for either side, and a level start. */
const QUICKEST_ENDINGS: readonly Guess[] = [
  () => "win",
  () => "loss",
  (partner) => OPPOSITE[partner ?? "draw"],
];

/**
 * Judges a duel with a boss from the challenger's results, in the order scheduled, with null for a
 * match not yet played. Consecutive pairs share a seed. Nothing after an unfinished pair counts,
 * since short matches finish first and would tilt the verdict.
 */
export function judgeDuel(results: readonly (GameResult | null)[]): DuelState {
  const fewestMatches = Math.min(
    ...QUICKEST_ENDINGS.map((guess) => matchesIn(tallyPairs(results, guess))),
  );
  const pairsToSchedule = Math.max(0, fewestMatches / 2 - Math.ceil(results.length / 2));
  return { ...tallyPairs(results, () => null), pairsToSchedule };
}

/** Counts pairs until there is a verdict, or a result that is neither known nor guessed. */
function tallyPairs(results: readonly (GameResult | null)[], guess: Guess): Tally {
  const counts = { win: 0, draw: 0, loss: 0 };
  let verdict: Tally["verdict"] = "open";
  let isAlwaysLevel = true;

  for (let played = 2; verdict === "open"; played += 2) {
    const first = results[played - 2] ?? guess(results[played - 1] ?? null);
    const second = results[played - 1] ?? guess(first);
    if (!first || !second) break;
    counts[first] += 1;
    counts[second] += 1;
    const lead = counts.win - counts.loss;
    isAlwaysLevel &&= lead === 0;
    const limit = isAlwaysLevel ? 2 * LEVEL_PAIRS : DUEL_MAX_MATCHES;
    if (Math.abs(lead) >= DUEL_LEAD || played >= limit) verdict = lead > 0 ? "passed" : "failed";
  }
  return { verdict, wins: counts.win, draws: counts.draw, losses: counts.loss };
}
