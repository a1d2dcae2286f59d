import { and, desc, eq, inArray, lt, ne } from "drizzle-orm";
import { endOfStderr, type Fault } from "@/engine";
import type { User } from "../accounts/players";
import type { Store } from "../context";
import { placeholder, prepared } from "../database/prepared";
import { matches, type Submission, seats, submissions } from "../database/schema";
import { findMatch, IS_COUNTED, type Seat } from "../matches/records";
import { logOf } from "../matches/replays";
import { ACTIVE_STAGES } from "../submissions/records";
import { IS_MATCH_VISIBLE, maySeePrivate, type SeenSubmission, viewerOf } from "./visibility";

const MATCHES_READ = 200;
const VERSIONS_READ = 10;

/** A bot that faults in this share of its matches is ranked by its faults more than by its play. */
const TELLING_SHARE = 0.1;

type PlayedSeat = Pick<Seat, "matchId" | "seat" | "fault">;

export interface FaultRecord {
  /** Its latest duels, trials and ranking matches, and how many of them it faulted in. */
  matches: number;
  count: number;
  /** Whether they are so many that they should be mended before anything else. */
  isTelling: boolean;
  /** Whether they were all of the latest one's kind. */
  isOneKind: boolean;
  latest: { matchId: number; fault: Fault; stderr: string | null };
  /** For the owner of an active bot: the latest version that played before it and was sound. */
  soundVersion: { id: number; version: number } | null;
}

/** Null for a bot that has not faulted lately. */
export function faultRecord(
  store: Store,
  user: User | null,
  { bot, ladder }: SeenSubmission,
): FaultRecord | null {
  const played = latestSeats(store, user, bot.id);
  const faulty = played.filter(({ fault }) => fault);
  const [seat] = faulty;
  const fault = seat && findMatch(store, seat.matchId)?.outcome?.faults[seat.seat];
  if (!fault) return null;
  const mayGoBack = ladder.entrantId === bot.playerId && ACTIVE_STAGES.includes(bot.stage);
  return {
    matches: played.length,
    count: faulty.length,
    isTelling: isTelling(played),
    isOneKind: faulty.every((other) => other.fault === fault.kind),
    latest: { matchId: seat.matchId, fault, stderr: lastWords(store, user, bot, seat) },
    soundVersion: mayGoBack ? soundVersionBefore(store, user, bot) : null,
  };
}

/** The end of a bot's stderr in one match, if it has any that this user may read. */
export function lastWords(
  store: Store,
  user: User | null,
  bot: Submission,
  seat: Pick<Seat, "matchId" | "seat">,
): string | null {
  return (maySeePrivate(store, user, bot) && endOfStderr(logOf(store, seat).stderr)) || null;
}

function isTelling(played: PlayedSeat[]): boolean {
  return played.filter(({ fault }) => fault).length >= TELLING_SHARE * played.length;
}

const selectLatestSeats = prepared(({ db }) => {
  const isWanted = and(
    eq(seats.submissionId, placeholder("submissionId")),
    IS_COUNTED,
    eq(matches.id, seats.matchId),
    eq(matches.status, "played"),
    inArray(matches.kind, ["duel", "trial", "ranking"]),
    IS_MATCH_VISIBLE,
  );
  return db
    .select({ matchId: seats.matchId, seat: seats.seat, fault: seats.fault })
    .from(seats)
    .crossJoin(matches)
    .where(isWanted)
    .orderBy(desc(seats.matchId))
    .limit(MATCHES_READ)
    .prepare();
});

function latestSeats(store: Store, user: User | null, submissionId: number): PlayedSeat[] {
  return selectLatestSeats(store).all({ submissionId, ...viewerOf(user) });
}

function soundVersionBefore(
  store: Store,
  user: User | null,
  bot: Submission,
): FaultRecord["soundVersion"] {
  const wasReplaced = and(
    eq(submissions.playerId, bot.playerId),
    eq(submissions.ladderId, bot.ladderId),
    lt(submissions.version, bot.version),
    eq(submissions.stage, "replaced"),
    eq(submissions.isErased, false),
    ne(submissions.sourceHash, bot.sourceHash),
  );
  const earlier = store.db
    .select({ id: submissions.id, version: submissions.version })
    .from(submissions)
    .where(wasReplaced)
    .orderBy(desc(submissions.version))
    .limit(VERSIONS_READ)
    .all();
  // One that never played counts as telling, so it is passed over too.
  return earlier.find(({ id }) => !isTelling(latestSeats(store, user, id))) ?? null;
}
