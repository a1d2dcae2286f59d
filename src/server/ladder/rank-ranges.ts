import type { League } from "@/engine";
import type { Standing } from "../database/schema";

export interface RankRange {
  low: number;
  high: number;
}

/** The latest fit of each league. It lags the board by moments, and is made again at each start. */
export class RankRanges {
  private readonly byLeague = new Map<string, Map<number, RankRange>>();

  update(ladderId: number, league: League, ranges: Map<number, RankRange>): void {
    this.byLeague.set(`${ladderId} ${league}`, ranges);
  }

  /** Ratings and the fit are two methods, so the range is widened to hold the rank beside it. */
  around({ ladderId, league, edition, submissionId }: Standing, rank: number): RankRange | null {
    // The fit knows of the matches that a freeze hides.
    if (edition === "frozen") return null;
    const range = this.byLeague.get(`${ladderId} ${league}`)?.get(submissionId);
    return range ? { low: Math.min(range.low, rank), high: Math.max(range.high, rank) } : null;
  }
}
