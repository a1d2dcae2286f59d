export const DEVIATIONS_IN_95_PERCENT = 1.96;

/** The entry at an index that the caller knows to be there. */
export function entry<Item>(items: ArrayLike<Item>, index: number): Item {
  if (index >= 0 && index < items.length) return items[index] as Item;
  throw new RangeError(`Index ${index} is outside 0 to ${items.length - 1}`);
}

export function indices(count: number): number[] {
  return [...Array(count).keys()];
}

export function total(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}

/** The index of the highest value, the first if several are equal. */
export function indexOfHighest(values: readonly number[]): number {
  return values.indexOf(Math.max(...values));
}

/** Standard normal draws, the same ones on every call: xorshift32, then Marsaglia's polar method. */
export function normalDraws(): () => number {
  let state = 0x9e3779b9;
  const uniform = (): number => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  };
  return () => {
    for (;;) {
      const x = uniform();
      const square = x * x + uniform() ** 2;
      if (square < 1) return x * Math.sqrt((-2 * Math.log(square)) / square);
    }
  };
}
