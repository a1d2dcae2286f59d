import type { GameKit } from "@/catalogue/kit";
import { at, mixedRandom, range, sum, tableSizes } from "@/engine";
import type { GameResult, Judge } from "@/ranking";
import { UsageError } from "../errors";
import type { LocalBot } from "../local/bots";
import { type Fixture, rotated, seedsFrom } from "../local/schedule";
import { requireSeats } from "../local/setup";
import type { Played, Series } from "./series";

/** The new version and the old, or any two bots of which the first is judged. */
export type Versions = readonly [LocalBot, LocalBot];

/** How two versions are set against each other. */
export interface Format {
  seats: number;
  /** Whom both play. With nobody here, they play each other, or alone. */
  field: readonly LocalBot[];
}

/** The matches that give one result: one between the versions, or the same one for each in turn. */
export interface Trial {
  matches: Played[];
  result: GameResult;
}

export function seatsToPlay(game: GameKit, flags: { seats?: number; against?: string[] }): number {
  const seats = flags.seats ?? tableSizes(game)[0] ?? 1;
  requireSeats(game, seats);
  if (seats === 1 && flags.against)
    throw new UsageError("A match of one seat has nobody --against.");
  return seats;
}

export function matchesPerTrial({ seats, field }: Format): number {
  return field.length > 0 || seats === 1 ? 2 : 1;
}

/** A pair of trials for each of the versions given: one seed from both seats, or two seeds alone. */
function* fixturesOf(
  pairs: Iterable<Versions>,
  format: Format,
  firstSeed: string,
): Generator<Fixture> {
  const seeds = seedsFrom(firstSeed);
  let trial = 0;
  for (const versions of pairs) {
    const seed = seeds.next().value;
    yield* planTrial(versions, format, seed, trial++);
    yield* planTrial(versions, format, format.seats === 1 ? seeds.next().value : seed, trial++);
  }
}

function planTrial(versions: Versions, format: Format, seed: string, trial: number): Fixture[] {
  const { seats, field } = format;
  if (matchesPerTrial(format) === 1) return [sideBySide(versions, seed, seats, trial % 2)];
  // Drawn by lot and not in turn, since the test takes every pair to have the same chances.
  const random = mixedRandom(seed);
  const opponents = range(seats - 1).map(() => random.pick(field));
  return versions.map((own) => ({ seed, bots: [own, ...opponents], seats: rotated(seats, trial) }));
}

/** The versions take every other seat, and trade all their seats for the second match on a seed. */
function sideBySide(versions: Versions, seed: string, count: number, firstSeat: number): Fixture {
  const versionIn = (seat: number): number => (seat % 2 === firstSeat ? 0 : 1);
  const seats = range(count).sort((a, b) => versionIn(a) - versionIn(b));
  return { seed, seats, bots: seats.map((seat) => at(versions, versionIn(seat))) };
}

/** A match counts as its pairs: how many more of them its first bot won than lost. Alone, it scores. */
function leadIn({ fixture, summary: { bots } }: Played): number {
  if (bots.length === 1) return at(bots, 0).score;
  const own = bots.filter((_, index) => fixture.bots[index] === fixture.bots[0]);
  const others = bots.filter((bot) => !own.includes(bot));
  return sum(own.flatMap(({ rank }) => others.map((other) => Math.sign(other.rank - rank))));
}

/** A win if the first version beat the other, or did better than it in the same match. */
function judgeTrial(matches: Played[]): Trial {
  const [own = 0, other = 0] = matches.map(leadIn);
  if (own === other) return { matches, result: "draw" };
  return { matches, result: own > other ? "win" : "loss" };
}

export async function* playPairs(
  series: Series,
  pairs: Iterable<Versions>,
  format: Format,
  firstSeed: string,
): AsyncGenerator<[Trial, Trial]> {
  const size = matchesPerTrial(format);
  const matches: Played[] = [];
  for await (const played of series.play(fixturesOf(pairs, format, firstSeed))) {
    matches.push(played);
    if (matches.length < 2 * size) continue;
    yield [judgeTrial(matches.splice(0, size)), judgeTrial(matches.splice(0))];
  }
}

/** Plays pairs of trials for a judge, and gives each once it is counted, until there is a verdict. */
export async function* playToVerdict(
  series: Series,
  judge: Judge,
  versions: Versions,
  format: Format,
  firstSeed: string,
): AsyncGenerator<[Trial, Trial]> {
  const pairs = Array<Versions>(Math.floor(judge.maxMatches / 2)).fill(versions);
  for await (const pair of playPairs(series, pairs, format, firstSeed)) {
    judge.add(pair[0].result, pair[1].result);
    yield pair;
    if (judge.verdict !== "open") return;
  }
}

/** Whether the two versions gave the same answers, wherever they were put in the same place. */
export function playedAlike([first, second]: readonly [Trial, Trial]): boolean {
  const twins =
    first.matches.length > 1
      ? [first.matches, second.matches]
      : [[...first.matches, ...second.matches]];
  return twins.every(
    (matches) => new Set(matches.map(({ summary }) => summary.answers)).size === 1,
  );
}
