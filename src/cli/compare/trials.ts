import type { GameKit } from "@/catalogue/kit";
import { at, mixedRandom, range, sum, tableSizes } from "@/engine";
import type { GameResult } from "@/ranking";
import { UsageError } from "../errors";
import type { LocalMatch } from "../local/match";
import { type Fixture, scheduleSeries } from "../local/schedule";
import { requireSeats } from "../local/setup";
import type { CompareFlags } from "./flags";

/** Places on the command line. The field comes after these two. */
export const NEW = 0;
const OLD = 1;

/** The matches that give one result: one between the versions, or the same one for each in turn. */
export type Trial = Required<Fixture>[];

export function seatsToCompare(game: GameKit, flags: CompareFlags): number {
  const seats = flags.seats ?? tableSizes(game)[0] ?? 1;
  requireSeats(game, seats);
  if (seats === 1 && flags.against)
    throw new UsageError("A match of one seat has nobody --against.");
  return seats;
}

/** As many whole pairs of trials as `--max-matches` allows. */
export function planTrials(firstSeed: string, seats: number, flags: CompareFlags): Trial[] {
  const { against, maxMatches } = flags;
  const fewest = against || seats === 1 ? 4 : 2;
  if (maxMatches < fewest) throw new UsageError(`Here --max-matches must be at least ${fewest}.`);
  const count = 2 * Math.floor(maxMatches / fewest);
  return [...scheduleSeries(firstSeed, Math.min(seats, 2), count)].map((fixture, index) => {
    if (!against && seats > 1) return [sideBySide(fixture.seed, seats, index % 2)];
    // Drawn by lot and not in turn, since the test takes every pair to have the same chances.
    const random = mixedRandom(fixture.seed);
    const field = range(seats - 1).map(() => OLD + 1 + random.int(against?.length ?? 1));
    const rotated = range(seats).map((bot) => (bot + index) % seats);
    return [NEW, OLD].map((version) => ({
      ...fixture,
      seats: rotated,
      lineup: [version, ...field],
    }));
  });
}

/** The versions take every other seat, and trade all their seats for the second match on a seed. */
function sideBySide(seed: string, count: number, firstSeatOfNew: number): Required<Fixture> {
  const versionIn = (seat: number): number => (seat % 2 === firstSeatOfNew ? NEW : OLD);
  const seats = range(count).sort((a, b) => versionIn(a) - versionIn(b));
  return { seed, seats, lineup: seats.map(versionIn) };
}

/** A match counts as its pairs: how many more of them one version won than lost. Alone, it scores. */
function leadOf(version: number, { lineup }: Required<Fixture>, { bots }: LocalMatch): number {
  if (bots.length === 1) return at(bots, 0).score;
  const own = bots.filter((_, index) => lineup[index] === version);
  const others = bots.filter((bot) => !own.includes(bot));
  return sum(own.flatMap(({ rank }) => others.map((other) => Math.sign(other.rank - rank))));
}

/** A win if the new version beat the old one, or did better than it in the same match. */
export function judgeTrial(trial: Trial, matches: readonly LocalMatch[]): GameResult {
  const [own = 0, old = 0] = trial.map((fixture, version) =>
    leadOf(version, fixture, at(matches, version)),
  );
  if (own === old) return "draw";
  return own > old ? "win" : "loss";
}
