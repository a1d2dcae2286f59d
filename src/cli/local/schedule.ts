import { mixedRandom, range } from "@/engine";

export interface Fixture {
  seed: string;
  /** Who plays, by place on the command line. All the bots do, unless this is given. */
  lineup?: number[];
  /** The seat of each who plays, in that order. */
  seats: number[];
}

/**
 * Each seed is played once from every seat, so that no bot gains by a lopsided map. The first seed
 * is the one given, so a single match is the start of the series with the same seed.
 */
export function* scheduleSeries(
  firstSeed: string,
  bots: number,
  count: number,
): Generator<Fixture> {
  const random = mixedRandom(firstSeed);
  let seed = firstSeed;
  for (let index = 0; index < count; index++) {
    const shift = index % bots;
    if (shift === 0 && index > 0) seed = random.seed();
    yield { seed, seats: range(bots).map((bot) => (bot + shift) % bots) };
  }
}
