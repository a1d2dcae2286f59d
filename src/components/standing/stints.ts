import type { RatingPoint } from "@/api/types";

/** Splits a history wherever the rating starts afresh: with each version, and in each league. */
export function stintsOf(history: readonly RatingPoint[]): RatingPoint[][] {
  const stints: RatingPoint[][] = [];
  for (const point of history) {
    const stint = stints.at(-1);
    if (stint?.[0]?.version === point.version && stint[0].league === point.league)
      stint.push(point);
    else stints.push([point]);
  }
  return stints;
}

/** One line over the matches' numbers, with a gap between each stint and the next. */
export function lineThrough(stints: RatingPoint[][]): { xs: number[]; ys: (number | null)[] } {
  let played = 0;
  const points = stints.flatMap((stint) => [
    ...(played > 0 ? [{ x: played + 0.5, y: null }] : []),
    ...stint.map(({ rating }) => ({ x: ++played, y: rating })),
  ]);
  return { xs: points.map(({ x }) => x), ys: points.map(({ y }) => y) };
}
