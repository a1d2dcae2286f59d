import { and, asc, eq, exists, inArray, isNull, max, or } from "drizzle-orm";
import { at, type League, secureSeed } from "@/engine";
import type { GameResult } from "@/ranking";
import type { Context, Store } from "../context";
import { placeholder, prepared, preparedUpdate } from "../database/prepared";
import {
  type Match,
  type MatchKind,
  matches,
  type Ruling,
  type Slot,
  type Submission,
  seats,
} from "../database/schema";

interface NewMatch {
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

const insertMatch = prepared(({ db }) =>
  db
    .insert(matches)
    .values({
      kind: placeholder("kind"),
      ladderId: placeholder("ladderId"),
      league: placeholder("league"),
      challengerId: placeholder("challengerId"),
      challengerSeat: placeholder("challengerSeat"),
      seed: placeholder("seed"),
      status: "queued",
    })
    .returning({ id: matches.id })
    .prepare(),
);

const insertSeat = prepared(({ db }) =>
  db
    .insert(seats)
    .values({
      matchId: placeholder("matchId"),
      seat: placeholder("seat"),
      submissionId: placeholder("submissionId"),
      playerId: placeholder("playerId"),
    })
    .prepare(),
);

/** Gives the new match's id. */
export function queueMatch(store: Store, plan: NewMatch): number {
  const { kind, challenger, opponent, seed = secureSeed(), seriesId, slot } = plan;
  const { id: challengerId, ladderId } = challenger;
  const league = plan.league ?? challenger.league;
  const challengerSeat = opponent ? (plan.challengerSeat ?? 0) : 0;
  const match = { kind, ladderId, league, challengerId, challengerSeat, seed };
  const { id: matchId } = insertMatch(store).get(match);
  if (seriesId) updateMatch(store, matchId, { seriesId, slot });
  const seated = (opponent ? [opponent] : []).toSpliced(challengerSeat, 0, challenger);
  for (const [seat, { id, playerId }] of seated.entries()) {
    insertSeat(store).run({ matchId, seat, submissionId: id, playerId });
  }
  return matchId;
}

const HAS_ID = eq(matches.id, placeholder("id"));
const selectMatch = prepared(({ db }) => db.select().from(matches).where(HAS_ID).prepare());
const setMatch = preparedUpdate(matches, HAS_ID);

export function findMatch(store: Store, id: number): Match | undefined {
  return selectMatch(store).get({ id });
}

export function updateMatch(store: Store, id: number, change: Partial<Match>): void {
  setMatch(store, { id }, change);
}

const selectLastSequence = prepared(({ db }) =>
  db
    .select({ last: max(matches.sequence) })
    .from(matches)
    .prepare(),
);

/** Rating updates depend on their order, so a rebuilt ladder must apply them in the same one. */
export function lastSequence(store: Store): number {
  return selectLastSequence(store).get()?.last ?? 0;
}

export type Seat = typeof seats.$inferSelect;

const IS_IN_MATCH = eq(seats.matchId, placeholder("matchId"));
const selectSeats = prepared(({ db }) =>
  db.select().from(seats).where(IS_IN_MATCH).orderBy(asc(seats.seat)).prepare(),
);
const setSeat = preparedUpdate(seats, and(IS_IN_MATCH, eq(seats.seat, placeholder("seat"))));

export function seatsOf(store: Store, matchId: number): Seat[] {
  return selectSeats(store).all({ matchId });
}

export function updateSeat(
  store: Store,
  matchId: number,
  seat: number,
  change: Partial<Seat>,
): void {
  setSeat(store, { matchId, seat }, change);
}

export const IS_UNPLAYED = inArray(matches.status, ["queued", "failed"]);

export function isRoundOver({ db }: Store, seriesId: number): boolean {
  return !db
    .select()
    .from(matches)
    .where(and(eq(matches.seriesId, seriesId), IS_UNPLAYED))
    .get();
}

const selectStarted = prepared(({ db }) => {
  const opponentId = placeholder("opponentId");
  const itsSeat = db
    .select()
    .from(seats)
    .where(and(eq(seats.matchId, matches.id), eq(seats.submissionId, opponentId)));
  const isWanted = and(
    eq(matches.challengerId, placeholder("id")),
    eq(matches.league, placeholder("league")),
    eq(matches.kind, placeholder("kind")),
    or(isNull(opponentId), exists(itsSeat)),
  );
  return db.select().from(matches).where(isWanted).orderBy(asc(matches.id)).prepare();
});

/** The matches of one kind that a submission started in a league, in the order scheduled. */
export function matchesStartedBy(
  store: Store,
  { id, league }: { id: number; league: League },
  kind: MatchKind,
  opponentId: number | null = null,
): Match[] {
  return selectStarted(store).all({ id, league, kind, opponentId });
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

export function cancelDuelsOf({ db }: Store, { id }: Submission): void {
  const isItsDuel = and(eq(matches.challengerId, id), eq(matches.kind, "duel"));
  db.update(matches).set({ status: "cancelled" }).where(and(isItsDuel, IS_UNPLAYED)).run();
}

/** Queues again the checks and gate matches that a submission lost when it left its league. */
export function resumeMatchesOf({ db }: Store, { id, league }: Submission): void {
  const wasCutShort = and(
    eq(matches.challengerId, id),
    eq(matches.league, league),
    eq(matches.status, "cancelled"),
    inArray(matches.kind, ["check", "duel", "trial"]),
  );
  db.update(matches).set({ status: "queued", failure: null }).where(wasCutShort).run();
}

export function forfeitBy({ challengerSeat }: Match, seat: number): Ruling {
  return seat === challengerSeat ? "loss" : "win";
}

/** Settles a match without playing it. */
export function ruleOnMatch(context: Context, { id, seriesId }: Match, ruling: Ruling): void {
  updateMatch(context, id, { status: "ruled", ruling });
  if (seriesId) context.events.emit("series", seriesId);
}

/** How a match of two bots went for one of them. */
export function resultFor(ranks: readonly number[], seat: number): GameResult {
  const lead = at(ranks, 1 - seat) - at(ranks, seat);
  if (lead === 0) return "draw";
  return lead > 0 ? "win" : "loss";
}
