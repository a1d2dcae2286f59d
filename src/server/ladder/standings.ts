import { and, count, eq, type SQL, sql } from "drizzle-orm";
import type { League } from "@/engine";
import { NEW_SKILL, shownRating } from "@/ranking";
import type { Store } from "../context";
import { existing } from "../database/database";
import { type Stage, type Standing, type Submission, standings } from "../database/schema";

function isStanding(submissionId: number, league: League): SQL | undefined {
  return and(eq(standings.submissionId, submissionId), eq(standings.league, league));
}

/** The bots that now play in a league, its boss included. */
export function isInLeague(ladderId: number, league: League): SQL | undefined {
  return and(
    eq(standings.ladderId, ladderId),
    eq(standings.league, league),
    eq(standings.isCurrent, true),
  );
}

/** The bots that have a rank in a league, which its boss has not. */
export function isOnBoard(ladderId: number, league: League): SQL | undefined {
  return and(isInLeague(ladderId, league), eq(standings.isBoss, false));
}

export function findStanding(
  { db }: Store,
  submissionId: number,
  league: League,
): Standing | undefined {
  return db.select().from(standings).where(isStanding(submissionId, league)).get();
}

export function addStanding(
  { db }: Store,
  { id, ladderId, league }: Pick<Submission, "id" | "ladderId" | "league">,
  { isBoss = false } = {},
): void {
  const skill = { ...NEW_SKILL, rating: shownRating(NEW_SKILL) };
  db.insert(standings)
    .values({ submissionId: id, ladderId, league, isCurrent: true, isBoss, ...skill })
    .onConflictDoNothing()
    .run();
}

export function updateStanding(
  { db }: Store,
  submissionId: number,
  league: League,
  change: Partial<Standing>,
): void {
  db.update(standings).set(change).where(isStanding(submissionId, league)).run();
}

export function countStandings({ db }: Store, condition: SQL | undefined): number {
  return existing(db.select({ total: count() }).from(standings).where(condition).get()).total;
}

/** Equal ratings are ordered by submission, as on the board, so that no rank is shared. */
export function rankOf(store: Store, standing: Standing): number {
  const { ladderId, league, rating, submissionId } = standing;
  const isAhead = sql`(${standings.rating}, ${standings.submissionId}) > (${rating}, ${submissionId})`;
  return 1 + countStandings(store, and(isOnBoard(ladderId, league), isAhead));
}

export interface RatingRecord {
  rating: number;
  /** Rated matches in this league. */
  matches: number;
  wins: number;
  draws: number;
  losses: number;
  /** True until the bot has played its own ranking matches. */
  isProvisional: boolean;
}

export function recordOf({ rating, wins, draws, losses }: Standing, stage: Stage): RatingRecord {
  const matches = wins + draws + losses;
  return { rating, matches, wins, draws, losses, isProvisional: stage !== "ranked" || !matches };
}

/** A submission's rating in its league, and its rank while it is on the board. */
export function placeOf(
  store: Store,
  { id, league, stage }: Submission,
): (RatingRecord & { rank: number | null }) | null {
  const standing = findStanding(store, id, league);
  if (!standing) return null;
  const rank = standing.isCurrent && !standing.isBoss ? rankOf(store, standing) : null;
  return { ...recordOf(standing, stage), rank };
}
