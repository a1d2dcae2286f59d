import { at } from "./lists";
import { type Parsed, quote } from "./parsed";

const MULTIPLIER = 0x5deece66dn;
const HALF = 2 ** 24;
const MULTIPLIER_HIGH = Number(MULTIPLIER >> 24n);
const MULTIPLIER_LOW = Number(BigInt.asUintN(24, MULTIPLIER));

/**
 * The generator of `java.util.Random`, draw for draw, because the games that come from CodinGame
 * must give the same match for the same seed.
 */
export class Random {
  // The 48-bit state is kept in halves, whose products fit a double. BigInt is far slower.
  private high: number;
  private low: number;

  constructor(seed: bigint | number | string) {
    const state = BigInt.asUintN(48, BigInt(seed) ^ MULTIPLIER);
    this.high = Number(state >> 24n);
    this.low = Number(BigInt.asUintN(24, state));
  }

  /** The next `count` random bits, 32 at most, as an unsigned number. */
  bits(count: number): number {
    const low = this.low * MULTIPLIER_LOW + 11;
    const carry = Math.floor(low / HALF);
    this.high = (this.high * MULTIPLIER_LOW + this.low * MULTIPLIER_HIGH + carry) % HALF;
    this.low = low % HALF;
    return Math.floor((this.high * HALF + this.low) / 2 ** (48 - count));
  }

  /** A whole number from 0 to `bound - 1`. A bound of 1 uses up a draw like any other. */
  int(bound: number): number {
    let drawn = this.bits(31);
    const isPowerOfTwo = (bound & (bound - 1)) === 0;
    if (isPowerOfTwo) return Math.floor((drawn * bound) / 2 ** 31);
    while (drawn - (drawn % bound) + bound - 1 >= 2 ** 31) drawn = this.bits(31);
    return drawn % bound;
  }

  float(): number {
    return this.bits(24) / 2 ** 24;
  }

  double(): number {
    return (this.bits(26) * 2 ** 27 + this.bits(27)) / 2 ** 53;
  }

  boolean(): boolean {
    return this.bits(1) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return at(items, this.int(items.length));
  }

  /** A shuffled copy, in the order that `java.util.Collections.shuffle` gives. */
  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      [result[last], result[other]] = [at(result, other), at(result, last)];
    }
    return result;
  }

  /** A seed for another match. */
  seed(): string {
    return BigInt.asIntN(64, (BigInt(this.bits(32)) << 32n) | BigInt(this.bits(32))).toString();
  }
}

/**
 * A generator for games that need not match Java's draws. Java's first draws from nearby seeds are
 * nearly equal, and people try the seeds 1, 2 and 3, so this mixes the seed first (SplitMix64).
 */
export function mixedRandom(seed: bigint | number | string): Random {
  let mixed = BigInt.asUintN(64, BigInt(seed) + 0x9e3779b97f4a7c15n);
  mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 30n)) * 0xbf58476d1ce4e5b9n);
  mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
  return new Random(mixed ^ (mixed >> 31n));
}

/** A generator seeded by text. House bots seed one with their first input, so a match repeats. */
export function randomFromText(text: string): Random {
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  }
  return mixedRandom(hash);
}

/** A seed that nobody can foresee, from the system's secure source. */
export function secureSeed(): string {
  return at(crypto.getRandomValues(new BigInt64Array(1)), 0).toString();
}

/** Reads a seed: a signed 64-bit integer, which travels as a string since a double can't hold it. */
export function parseSeed(text: string): Parsed<string> {
  const seed = /^[+-]?\d{1,30}$/.test(text) ? BigInt(text) : undefined;
  if (seed !== undefined && BigInt.asIntN(64, seed) === seed) {
    return { ok: true, value: seed.toString() };
  }
  const limit = 2n ** 63n;
  return {
    ok: false,
    message: `A seed is a whole number from ${-limit} to ${limit - 1n}, not ${quote(text)}.`,
  };
}
