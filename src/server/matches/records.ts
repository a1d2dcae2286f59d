import { and, asc, eq, exists, inArray, isNull, max } from "drizzle-orm";
import { at, type League, secureSeed } from "@/engine";
import type { GameResult } from "@/ranking";
import type { Store } from "../context";
import { type Match, type MatchKind, matches, type Submission, seats } from "../database/schema";
import type { Slot } from "../series/plans";

export interface NewMatch {
  kind: MatchKind;
  challenger: Submission;
  /** Left out for a solo game. */
  opponent?: Submission;
  challengerSeat?: number;
  seed?: string;
  /** The challenger's own, unless given. */
  league?: League;
  seriesId?: number;
  slot?: Slot;
}

export function queueMatch({ db }: Store, plan: NewMatch): Match {
  const { kind, challenger, opponent, seed = secureSeed(), seriesId, slot } = plan;
  const { id: challengerId, ladderId } = challenger;
  const league = plan.league ?? challenger.league;
  const challengerSeat = opponent ? (plan.challengerSeat ?? 0) : 0;
  const match = db
    .insert(matches)
    .values({
      kind,
      ladderId,
      league,
      challengerId,
      challengerSeat,
      seed,
      seriesId,
      slot,
      status: "queued",
    })
    .returning()
    .get();
  const seated = (opponent ? [opponent] : []).toSpliced(challengerSeat, 0, challenger);
  const rows = seated.map(({ id, playerId }, seat) => ({ seat, submissionId: id, playerId }));
  db.insert(seats)
    .values(rows.map((row) => ({ ...row, matchId: match.id })))
    .run();
  return match;
}

export function findMatch({ db }: Store, id: number): Match | undefined {
  return db.select().from(matches).where(eq(matches.id, id)).get();
}

export function updateMatch({ db }: Store, id: number, change: Partial<Match>): void {
  db.update(matches).set(change).where(eq(matches.id, id)).run();
}

/** Rating updates depend on their order, so a rebuilt ladder must apply them in the same one. */
export function lastSequence({ db }: Store): number {
  return (
    db
      .select({ last: max(matches.sequence) })
      .from(matches)
      .get()?.last ?? 0
  );
}

export type Seat = typeof seats.$inferSelect;

export function seatsOf({ db }: Store, matchId: number): Seat[] {
  return db.select().from(seats).where(eq(seats.matchId, matchId)).orderBy(asc(seats.seat)).all();
}

export function updateSeat(
  { db }: Store,
  matchId: number,
  seat: number,
  change: Partial<Seat>,
): void {
  db.update(seats)
    .set(change)
    .where(and(eq(seats.matchId, matchId), eq(seats.seat, seat)))
    .run();
}

export const IS_UNPLAYED = inArray(matches.status, ["queued", "failed"]);

export function isRoundOver({ db }: Store, seriesId: number): boolean {
  return !db
    .select()
    .from(matches)
    .where(and(eq(matches.seriesId, seriesId), IS_UNPLAYED))
    .get();
}

/** The matches of one kind that a submission started in a league, in the order scheduled. */
export function matchesStartedBy(
  { db }: Store,
  { id, league }: { id: number; league: League },
  kind: MatchKind,
): Match[] {
  return db
    .select()
    .from(matches)
    .where(and(eq(matches.challengerId, id), eq(matches.league, league), eq(matches.kind, kind)))
    .orderBy(asc(matches.id))
    .all();
}

/** Cancels the ladder matches that this submission has yet to play. A series keeps its entrants. */
export function cancelMatchesOf({ db }: Store, submissionId: number): Match[] {
  const itsSeat = db
    .select()
    .from(seats)
    .where(and(eq(seats.matchId, matches.id), eq(seats.submissionId, submissionId)));
  return db
    .update(matches)
    .set({ status: "cancelled" })
    .where(and(IS_UNPLAYED, isNull(matches.seriesId), exists(itsSeat)))
    .returning()
    .all();
}

/** How a match of two bots went for one of them. */
export function resultFor(ranks: readonly number[], seat: number): GameResult {
  const lead = at(ranks, 1 - seat) - at(ranks, seat);
  if (lead === 0) return "draw";
  return lead > 0 ? "win" : "loss";
}
