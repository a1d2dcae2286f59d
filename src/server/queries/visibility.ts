// Who may see what. Queries get their ladders, series, submissions and tests from here, and filter
// their matches by it, so that a new reason to hide something is added in this file alone.

import { and, eq, inArray, isNotNull, ne, or, type SQL, sql } from "drizzle-orm";
import type { League } from "@/engine";
import type { User } from "../accounts/players";
import { contestBySlug, finalOf, findContest } from "../contests/contests";
import { currentPlacings, type Placing, placingsOf } from "../contests/placings";
import type { Context, Store } from "../context";
import { placeholder } from "../database/prepared";
import {
  type Contest,
  type Edition,
  type Ladder,
  type Match,
  matches,
  members,
  type Series,
  type Submission,
  submissions,
  type Test,
} from "../database/schema";
import {
  allLadders,
  findLadder,
  type LadderAddress,
  ladderById,
  ladderBySlug,
} from "../games/ladders";
import { activeIdIn, isFrozen } from "../ladder/freeze";
import { matchesStartedBy } from "../matches/records";
import { Refusal } from "../refusal";
import { type Entrant, entrantOf, findSeries, seriesOn } from "../series/series";
import { type Label, NO_LABEL } from "../submissions/label";
import { type Entry, findSubmission, submissionById } from "../submissions/records";
import { findTest } from "../workbench/tests";

/** The rule for a bot's source, label, build log and stderr, and for a player's tests and comparisons. */
export function maySeePrivate(user: User | null, ownerId: number): boolean {
  return user !== null && (user.id === ownerId || user.isOrganiser);
}

export function seeLabel(user: User | null, { playerId, name, note }: Submission): Label {
  return maySeePrivate(user, playerId) ? { name, note } : NO_LABEL;
}

export interface NamedEntrant extends Entrant, Pick<Label, "name"> {}

export function seeEntrant(store: Store, user: User | null, id: number): NamedEntrant {
  return { ...entrantOf(store, id), name: seeLabel(user, submissionById(store, id)).name };
}

export interface SeenLadder extends Ladder {
  contest: Contest | undefined;
  /** Which ratings the user is shown. During a freeze even their own stand still. */
  edition: Edition;
}

function asSeenLadder(store: Store, user: User | null, ladder: Ladder): SeenLadder {
  const edition = isFrozen(ladder) && !user?.isOrganiser ? "frozen" : "live";
  return { ...ladder, contest: findContest(store, ladder.id), edition };
}

export function seeLadder(context: Context, user: User | null, address: LadderAddress): SeenLadder {
  return asSeenLadder(context, user, findLadder(context, address));
}

export function seeLadderById(store: Store, user: User | null, id: number): SeenLadder {
  return asSeenLadder(store, user, ladderById(store, id));
}

export function seeLadderBySlug(store: Store, user: User | null, slug: string): SeenLadder {
  return asSeenLadder(store, user, ladderBySlug(store, slug));
}

/** The oldest first. */
export function seeLadders(store: Store, user: User | null): SeenLadder[] {
  return allLadders(store).map((ladder) => asSeenLadder(store, user, ladder));
}

type SeenContest = SeenLadder & { contest: Contest };

export function seeContest(store: Store, user: User | null, slug: string): SeenContest {
  const contest = contestBySlug(store, slug);
  return { ...seeLadderById(store, user, contest.ladderId), contest };
}

/** A freeze hides what was not finished when it began. */
function mayKnowOf({ edition, frozenAt }: SeenLadder, finishedAt: Date | null): boolean {
  return edition === "live" || Boolean(finishedAt && frozenAt && finishedAt < frozenAt);
}

export function seePlacings(store: Store, ladder: SeenContest): Placing[] {
  return mayKnowOf(ladder, ladder.contest.recordedAt)
    ? placingsOf(store, ladder.contest)
    : currentPlacings(store, ladder.id, "frozen");
}

/**
 * The members who count towards a contest's size. A first submission joins an open contest, so
 * during a freeze they are those who had submitted by then.
 */
export function isMemberVisibleIn(
  { db }: Store,
  { id, contest, edition }: SeenLadder,
): SQL | undefined {
  const entrantsThen = db
    .select({ id: submissions.playerId })
    .from(submissions)
    .where(and(eq(submissions.ladderId, id), isNotNull(submissions.frozenStage)));
  const isHeldStill = contest?.joinCode === null && edition === "frozen";
  return and(
    eq(members.ladderId, id),
    isHeldStill ? inArray(members.playerId, entrantsThen) : undefined,
  );
}

/** Any freeze hides it, so that the winner can be kept secret until the prizes are given. */
export function seeFinal(store: Store, { id, edition }: SeenLadder): Series | undefined {
  return edition === "live" ? finalOf(store, id) : undefined;
}

export function seeTournaments(store: Store, ladder: SeenLadder): Series[] {
  return seriesOn(store, ladder.id, "tournament").filter(({ endedAt }) =>
    mayKnowOf(ladder, endedAt),
  );
}

export function seeTournament(store: Store, user: User | null, id: number): Series {
  const row = findSeries(store, id);
  if (row?.kind !== "tournament") throw new Refusal("not-found", `There is no tournament ${id}.`);
  if (mayKnowOf(seeLadderById(store, user, row.ladderId), row.endedAt)) return row;
  throw new Refusal(
    "forbidden",
    "This tournament is hidden until its contest's board is unfrozen.",
  );
}

export function seeComparison(store: Store, user: User | null, id: number): Series {
  const row = findSeries(store, id);
  if (row?.kind === "comparison" && maySeePrivate(user, row.ownerId)) return row;
  throw new Refusal("not-found", `You have no comparison ${id}.`);
}

export function seeTest(store: Store, user: User | null, id: number): Test {
  const test = findTest(store, id);
  if (test && maySeePrivate(user, test.playerId)) return test;
  throw new Refusal("not-found", `You have no test ${id}. Only your latest ones are kept.`);
}

/** Fills in `IS_MATCH_VISIBLE` and `IS_SUBMISSION_VISIBLE`. A query fails without it. */
export function viewerOf(user: User | null): { viewerId: number | null; seesAll: number } {
  return { viewerId: user?.id ?? null, seesAll: user?.isOrganiser ? 1 : 0 };
}

const VIEWER_ID = placeholder("viewerId");
const SEES_ALL = sql`${placeholder("seesAll")}`;

/**
 * A marking's matches would give the marks away, and a puzzle's its hidden seeds, so only organisers
 * see them. A comparison's, and those played during a freeze, are also seen by whoever played in them.
 */
export const IS_MATCH_VISIBLE = or(
  SEES_ALL,
  and(
    ne(matches.kind, "marks"),
    eq(matches.isSecret, false),
    or(
      and(eq(matches.isSealed, false), ne(matches.kind, "comparison")),
      sql`exists (
        select 1 from seats own where own.match_id = ${matches.id} and own.player_id = ${VIEWER_ID}
      )`,
    ),
  ),
);

/** The matches behind the ratings of a `SeenLadder`, which fills in `id` and `edition`. */
export const IS_MATCH_RATED = and(
  eq(matches.ladderId, placeholder("id")),
  isNotNull(matches.sequence),
  eq(matches.isSecret, false),
  or(sql`${placeholder("edition")} = 'live'`, eq(matches.isSealed, false)),
);

export function noSuchMatch(id: number): Refusal {
  return new Refusal(
    "not-found",
    `There is no played match ${id}, or it is private, or a freeze hides it.`,
  );
}

/** The submissions that `asSeenBy` shows. A list that filtered after its limit would lose rows. */
export const IS_SUBMISSION_VISIBLE = or(
  SEES_ALL,
  isNotNull(submissions.frozenStage),
  eq(submissions.playerId, VIEWER_ID),
  sql`${submissions.ladderId} in (select id from ladders where frozen_at is null)`,
);

/** A player always knows which of their own bots is active. */
export function seeActiveId(store: Store, user: User | null, entry: Entry): number | null {
  const { edition } = seeLadderById(store, user, entry.ladderId);
  return activeIdIn(user?.id === entry.playerId ? "live" : edition, entry);
}

export interface SeenSubmission {
  ladder: SeenLadder;
  bot: Submission;
  /** False when `bot` is as it stood at a freeze. */
  isCurrent: boolean;
}

/** During a freeze, another player's bot is seen as it was then, and a later one not at all. */
export function asSeenBy(
  store: Store,
  user: User | null,
  bot: Submission,
): SeenSubmission | undefined {
  const ladder = seeLadderById(store, user, bot.ladderId);
  if (ladder.edition === "live" || user?.id === bot.playerId)
    return { ladder, bot, isCurrent: true };
  const { frozenStage: stage, frozenLeague: league } = bot;
  if (!stage || !league) return undefined;
  const message = stage === "rejected" ? bot.message : null;
  return { ladder, bot: { ...bot, stage, league, message }, isCurrent: false };
}

export function seeSubmission(store: Store, user: User | null, id: number): SeenSubmission {
  const bot = findSubmission(store, id);
  const seen = bot && asSeenBy(store, user, bot);
  if (!seen) throw new Refusal("not-found", `There is no submission ${id}, or a freeze hides it.`);
  return seen;
}

/** A submission's checks, duels or trials in one league. */
export function seeMatchesOf(
  store: Store,
  { bot, isCurrent }: SeenSubmission,
  league: League,
  kind: "check" | "duel" | "trial",
  bossId?: number,
): Match[] {
  return matchesStartedBy(store, { id: bot.id, league }, kind, bossId).filter(
    ({ status, isSealed }) =>
      isCurrent ? status !== "cancelled" : status === "played" && !isSealed,
  );
}
