import type { RatingPoint } from "@/api/types";

/** One version's time in one league. As lists, a long history is quick to send to a page. */
export interface Stint extends Pick<RatingPoint, "version" | "league"> {
  /** After each match. */
  ratings: number[];
  times: string[];
}

/** Splits a history wherever the rating starts afresh: with each version, and in each league. */
export function stintsOf(history: readonly RatingPoint[]): Stint[] {
  const stints: Stint[] = [];
  for (const { version, league, rating, playedAt } of history) {
    let stint = stints.at(-1);
    if (stint?.version !== version || stint.league !== league) {
      stint = { version, league, ratings: [], times: [] };
      stints.push(stint);
    }
    stint.ratings.push(rating);
    stint.times.push(playedAt);
  }
  return stints;
}

/** One line over the matches' numbers, with a gap between each stint and the next. */
export function lineThrough(stints: Stint[]): { xs: number[]; ys: (number | null)[] } {
  let played = 0;
  const points = stints.flatMap(({ ratings }) => [
    ...(played > 0 ? [{ x: played + 0.5, y: null }] : []),
    ...ratings.map((rating) => ({ x: ++played, y: rating })),
  ]);
  return { xs: points.map(({ x }) => x), ys: points.map(({ y }) => y) };
}
