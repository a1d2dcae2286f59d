/** The entry at an index that must exist. A miss is a bug in the caller, so it throws. */
export function at<Item>(list: ArrayLike<Item>, index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No entry ${index} in a list of ${list.length}`);
  return item;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** The first of the items with the lowest cost. */
export function minBy<Item>(
  items: Iterable<Item>,
  costOf: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const cost = costOf(item);
    if (best === undefined || cost < lowest) [best, lowest] = [item, cost];
  }
  return best;
}

/** The first of the items with the highest value. */
export function maxBy<Item>(
  items: Iterable<Item>,
  worthOf: (item: Item) => number,
): Item | undefined {
  return minBy(items, (item) => -worthOf(item));
}
