import { mixedRandom, range } from "@/engine";
import type { LocalBot } from "./bots";

/** A match to play. */
export interface Fixture {
  seed: string;
  bots: readonly LocalBot[];
  /** The seat of each bot. */
  seats: number[];
}

/** The first seed is the one given, so a single match is the start of the series with that seed. */
export function* seedsFrom(firstSeed: string): Generator<string, never> {
  const random = mixedRandom(firstSeed);
  for (let seed = firstSeed; ; seed = random.seed()) yield seed;
}

/** The seed of one numbered part of a series. The series' is mixed first, or 1 and 2 would share parts. */
export function seedOfPart(seed: string, part: bigint | number): string {
  return mixedRandom(BigInt(mixedRandom(seed).seed()) + BigInt(part)).seed();
}

/** The seats of `count` bots, when each has moved on by `shift`. */
export function rotated(count: number, shift: number): number[] {
  return range(count).map((bot) => (bot + shift) % count);
}

/** Each seed is played once from every seat, so that no bot gains by a lopsided map. */
export function* scheduleSeries(
  firstSeed: string,
  bots: readonly LocalBot[],
  count: number,
): Generator<Fixture> {
  const seeds = seedsFrom(firstSeed);
  let seed = firstSeed;
  for (let index = 0; index < count; index++) {
    if (index % bots.length === 0) seed = seeds.next().value;
    yield { seed, bots, seats: rotated(bots.length, index) };
  }
}
