import { and, asc, eq, exists, inArray, isNull, max, or } from "drizzle-orm";
import { at, type League, type Outcome, secureSeed } from "@/engine";
import { type GameResult, resultFor } from "@/ranking";
import type { Context, Store } from "../context";
import {
  lookup,
  placeholder,
  prepared,
  preparedInsert,
  preparedUpdate,
} from "../database/prepared";
import {
  type Match,
  type MatchKind,
  matches,
  type Ruling,
  type Slot,
  type Submission,
  seats,
} from "../database/schema";

export interface Seated {
  bot: Submission;
  /** It only makes up the numbers, and the match does not count for it. */
  isFiller: boolean;
}

export interface NewMatch {
  kind: MatchKind;
  challenger: Submission;
  /** By seat, with the challenger among them. */
  lineup: Seated[];
  seed?: string;
  isSecret?: boolean;
  /** The challenger's own, unless given. */
  league?: League;
  seriesId?: number;
  slot?: Slot;
}

const insertMatch = preparedInsert(matches);
const insertSeat = preparedInsert(seats);

/** Gives the new match's id. */
export function queueMatch(store: Store, plan: NewMatch): number {
  const { kind, challenger, lineup, seed = secureSeed(), seriesId, slot, isSecret } = plan;
  const { id: challengerId, ladderId } = challenger;
  const league = plan.league ?? challenger.league;
  const match = { kind, ladderId, league, challengerId, challengerSeat: 0, seed };
  const id = insertMatch(store, { ...match, status: "queued", seriesId, slot, isSecret });
  seatMatch(store, { id, challengerId }, lineup);
  return id;
}

export function seatMatch(
  store: Store,
  { id: matchId, challengerId }: Pick<Match, "id" | "challengerId">,
  lineup: Seated[],
): void {
  for (const [seat, { bot, isFiller }] of lineup.entries()) {
    insertSeat(store, { matchId, seat, submissionId: bot.id, playerId: bot.playerId, isFiller });
  }
  const challengerSeat = lineup.findIndex(
    ({ bot, isFiller }) => bot.id === challengerId && !isFiller,
  );
  const rivals = [...lineup.keys()].filter(
    (seat) => seat !== challengerSeat && !at(lineup, seat).isFiller,
  );
  const rivalSeat = lineup.length > 2 && rivals.length === 1 ? at(rivals, 0) : null;
  updateMatch(store, matchId, { challengerSeat, rivalSeat });
}

const selectMatch = lookup(matches, "id");
const setMatch = preparedUpdate(matches, eq(matches.id, placeholder("id")));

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

export const IS_COUNTED = eq(seats.isFiller, false);

/** The seats for which a match counts. */
export function countedSeatsOf(store: Store, matchId: number): Seat[] {
  return seatsOf(store, matchId).filter(({ isFiller }) => !isFiller);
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
    .where(and(eq(seats.matchId, matches.id), eq(seats.submissionId, opponentId), IS_COUNTED));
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

/** Queues again the checks, gate matches and hidden seeds that a submission lost when it left its league. */
export function resumeMatchesOf({ db }: Store, { id, league }: Submission): void {
  const wasCutShort = and(
    eq(matches.challengerId, id),
    eq(matches.league, league),
    eq(matches.status, "cancelled"),
    or(inArray(matches.kind, ["check", "duel", "trial"]), eq(matches.isSecret, true)),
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

export function rivalSeatOf({ challengerSeat, rivalSeat }: Match): number {
  return rivalSeat ?? 1 - challengerSeat;
}

/** How the challenger did against its one rival, wherever any other bots came. */
export function resultAgainstRival(match: Match, { ranks }: Outcome): GameResult {
  return resultFor([at(ranks, match.challengerSeat), at(ranks, rivalSeatOf(match))], 0);
}
