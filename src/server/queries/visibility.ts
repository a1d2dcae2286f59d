// Who may see what. Queries get their ladders, series, submissions and tests from here, and filter
// their matches by it, so that a new reason to hide something is added in this file alone.

import { and, type Column, eq, inArray, isNotNull, ne, or, type SQL, sql } from "drizzle-orm";
import type { League } from "@/engine";
import { findPlayer, type User } from "../accounts/players";
import { contestBySlug, finalOf, findContest } from "../contests/contests";
import { findMember } from "../contests/members";
import { currentPlacings, type Placing, placingsOf } from "../contests/placings";
import { emptiedTeamsOf } from "../contests/teams";
import type { Context, Store } from "../context";
import { lookup, placeholder, prepared } from "../database/prepared";
import {
  type Contest,
  type Edition,
  formerTeammates,
  type Ladder,
  type Match,
  matches,
  members,
  type Player,
  type Series,
  type Submission,
  submissions,
  type Test,
} from "../database/schema";
import { type Belonging, entrantIdOf, isOwn } from "../entrants";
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
import { IS_SITE_PRIVATE, isSitePrivate } from "../settings";
import { type Label, NO_LABEL } from "../submissions/label";
import { type Entry, findSubmission, submissionById } from "../submissions/records";
import { findTest } from "../workbench/tests";

/** The rule for a bot's label, sender, build log and stderr, and for tests and comparisons. */
export function maySeePrivate(store: Store, user: User | null, thing: Belonging): boolean {
  return Boolean(user?.isOrganiser) || isOwn(store, user, thing);
}

const selectFormerTeammate = lookup(formerTeammates, "teamId", "playerId");

/** Someone who has left a team can still read the versions that it had then, and nothing newer. */
export function maySeeSource(store: Store, user: User | null, bot: Submission): boolean {
  const former =
    user && selectFormerTeammate(store).get({ teamId: bot.playerId, playerId: user.id });
  return maySeePrivate(store, user, bot) || bot.version <= (former?.lastVersion ?? 0);
}

export function seeLabel(store: Store, user: User | null, bot: Submission): Label {
  return maySeePrivate(store, user, bot) ? { name: bot.name, note: bot.note } : NO_LABEL;
}

export interface NamedEntrant extends Entrant, Pick<Label, "name"> {}

export function seeEntrant(store: Store, user: User | null, id: number): NamedEntrant {
  return { ...entrantOf(store, id), name: seeLabel(store, user, submissionById(store, id)).name };
}

export interface SeenLadder extends Ladder {
  contest: Contest | undefined;
  /** Which ratings the user is shown. During a freeze even their own stand still. */
  edition: Edition;
  /** As whom the user plays here: their team, or else themselves. */
  entrantId: number | null;
}

/** Whether the user may see anything that has been played on this site. */
export function isAdmitted(store: Store, user: User | null): boolean {
  return user !== null || !isSitePrivate(store);
}

/** Someone who is signed in as the user is, and has no part in anything: for what may be on a projector. */
export function asOnlooker(user: User | null): User | null {
  return user && { ...user, id: 0, isOrganiser: false };
}

export function requireAdmitted(store: Store, user: User | null): void {
  if (!isAdmitted(store, user))
    throw new Refusal("unauthorised", "This site is private. Sign in first.");
}

/** `isLadderVisible` says the same in SQL. */
function maySeeLadder(store: Store, user: User | null, ladderId: number): boolean {
  requireAdmitted(store, user);
  if (user?.isOrganiser || !findContest(store, ladderId)?.isPrivate) return true;
  return user !== null && findMember(store, ladderId, user.id) !== undefined;
}

function asSeenLadder(store: Store, user: User | null, ladder: Ladder): SeenLadder {
  if (!maySeeLadder(store, user, ladder.id)) {
    throw user
      ? new Refusal(
          "forbidden",
          "This contest is private. Join it with the code from its organiser.",
        )
      : new Refusal("unauthorised", "This contest is private. Sign in first.");
  }
  return {
    ...ladder,
    contest: findContest(store, ladder.id),
    edition: isFrozen(ladder) && !user?.isOrganiser ? "frozen" : "live",
    entrantId: user && entrantIdOf(store, user, ladder.id),
  };
}

export function seeLadder(context: Context, user: User | null, address: LadderAddress): SeenLadder {
  requireAdmitted(context, user);
  return asSeenLadder(context, user, findLadder(context, address));
}

export function seeLadderById(store: Store, user: User | null, id: number): SeenLadder {
  return asSeenLadder(store, user, ladderById(store, id));
}

export function seeLadderBySlug(store: Store, user: User | null, slug: string): SeenLadder {
  requireAdmitted(store, user);
  return asSeenLadder(store, user, ladderBySlug(store, slug));
}

/** The oldest first. */
export function seeLadders(store: Store, user: User | null): SeenLadder[] {
  return allLadders(store)
    .filter(({ id }) => maySeeLadder(store, user, id))
    .map((ladder) => asSeenLadder(store, user, ladder));
}

type SeenContest = SeenLadder & { contest: Contest };

export function seeContest(store: Store, user: User | null, slug: string): SeenContest {
  requireAdmitted(store, user);
  const contest = contestBySlug(store, slug);
  return { ...seeLadderById(store, user, contest.ladderId), contest };
}

const selectLaddersOfPlayer = prepared(({ db }) => {
  const id = placeholder("id");
  const joined = db
    .select({ ladderId: members.ladderId })
    .from(members)
    .where(eq(members.playerId, id));
  const played = db
    .select({ ladderId: submissions.ladderId })
    .from(submissions)
    .where(eq(submissions.playerId, id));
  return joined.union(played).prepare();
});

/** A player who takes part only in private contests is known only there. So is a team, always. */
export function seePlayer(store: Store, user: User | null, id: number): Player {
  requireAdmitted(store, user);
  const player = findPlayer(store, id);
  const theirs = selectLaddersOfPlayer(store).all({ id });
  const isKnown =
    theirs.length === 0
      ? !player?.isTeam
      : theirs.some(({ ladderId }) => maySeeLadder(store, user, ladderId));
  if (player && (isKnown || user?.isOrganiser)) return player;
  throw new Refusal("not-found", `There is no player ${id}.`);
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
 * The people who count towards a contest's size. A first submission joins an open contest, so
 * during a freeze they are those who had submitted by then.
 */
export function isMemberVisibleIn(
  { db }: Store,
  { id, contest, edition }: SeenLadder,
): SQL | undefined {
  const entrantsThen = db
    .select({ id: sql`coalesce(${submissions.senderId}, ${submissions.playerId})` })
    .from(submissions)
    .where(and(eq(submissions.ladderId, id), isNotNull(submissions.frozenStage)));
  const isHeldStill = contest?.joinCode === null && edition === "frozen";
  return and(
    eq(members.ladderId, id),
    sql`not (select is_team from players where id = ${members.playerId})`,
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
  requireAdmitted(store, user);
  const row = findSeries(store, id);
  if (row?.kind !== "tournament" || !maySeeLadder(store, user, row.ladderId))
    throw new Refusal("not-found", `There is no tournament ${id}.`);
  if (mayKnowOf(seeLadderById(store, user, row.ladderId), row.endedAt)) return row;
  throw new Refusal(
    "forbidden",
    "This tournament is hidden until its contest's board is unfrozen.",
  );
}

export function seeComparison(store: Store, user: User | null, id: number): Series {
  const row = findSeries(store, id);
  if (row?.kind === "comparison" && maySeePrivate(store, user, { ...row, playerId: row.ownerId }))
    return row;
  throw new Refusal("not-found", `You have no comparison ${id}.`);
}

export function seeTest(store: Store, user: User | null, id: number): Test {
  const test = findTest(store, id);
  if (test && maySeePrivate(store, user, test)) return test;
  throw new Refusal("not-found", `You have no test ${id}. Only your latest ones are kept.`);
}

/** Fills in `IS_MATCH_VISIBLE` and `IS_SUBMISSION_VISIBLE`. A query fails without it. */
export function viewerOf(user: User | null): { viewerId: number | null; seesAll: number } {
  return { viewerId: user?.id ?? null, seesAll: user?.isOrganiser ? 1 : 0 };
}

const VIEWER_ID = placeholder("viewerId");
const SEES_ALL = sql`${placeholder("seesAll")}`;

/** The viewer and their teams. */
const OWN_IDS = sql`(select ${VIEWER_ID} union all select team_id from members where player_id = ${VIEWER_ID})`;

function isLadderVisible(ladderId: Column): SQL {
  return sql`(${VIEWER_ID} is not null or not ${IS_SITE_PRIVATE}) and ${ladderId} not in (
    select ladder_id from contests where is_private
    except select ladder_id from members where player_id = ${VIEWER_ID}
  )`;
}

/** A marking's matches would give the marks away, and a puzzle's its hidden seeds. */
const IS_FOR_PLAYERS = and(ne(matches.kind, "marks"), eq(matches.isSecret, false));

/** The matches that anyone may see who can see their ladder. */
export const IS_MATCH_OPEN = and(
  IS_FOR_PLAYERS,
  eq(matches.isSealed, false),
  ne(matches.kind, "comparison"),
);

/** A comparison's matches, and those played during a freeze, are seen by whoever played in them. */
export const IS_MATCH_VISIBLE = or(
  SEES_ALL,
  and(
    isLadderVisible(matches.ladderId),
    or(
      IS_MATCH_OPEN,
      and(
        IS_FOR_PLAYERS,
        sql`exists (
        select 1 from seats own where own.match_id = ${matches.id} and +own.player_id in ${OWN_IDS}
      )`,
      ),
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
  and(
    isLadderVisible(submissions.ladderId),
    or(
      isNotNull(submissions.frozenStage),
      sql`${submissions.playerId} in ${OWN_IDS}`,
      sql`${submissions.playerId} in (select team_id from former_teammates where player_id = ${VIEWER_ID})
        and ${submissions.playerId} not in (select team_id from members where team_id is not null)`,
      sql`${submissions.ladderId} in (select id from ladders where frozen_at is null)`,
    ),
  ),
);

/** A player always knows which of their own bots is active. */
export function seeActiveId(store: Store, user: User | null, entry: Entry): number | null {
  if (!maySeeLadder(store, user, entry.ladderId)) return null;
  const { edition, entrantId } = seeLadderById(store, user, entry.ladderId);
  return activeIdIn(entrantId === entry.playerId ? "live" : edition, entry);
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
  if (!maySeeLadder(store, user, bot.ladderId)) return undefined;
  const ladder = seeLadderById(store, user, bot.ladderId);
  // Nothing more happens to a team that is left empty, so a freeze has nothing to keep from its members.
  const isEmptied = (): boolean =>
    user !== null && emptiedTeamsOf(store, user.id).includes(bot.playerId);
  if (ladder.edition === "live" || ladder.entrantId === bot.playerId || isEmptied())
    return { ladder, bot, isCurrent: true };
  const { frozenStage: stage, frozenLeague: league } = bot;
  if (!stage || !league) return undefined;
  const message = stage === "rejected" ? bot.message : null;
  return { ladder, bot: { ...bot, stage, league, message }, isCurrent: false };
}

export function seeSubmission(store: Store, user: User | null, id: number): SeenSubmission {
  requireAdmitted(store, user);
  const bot = findSubmission(store, id);
  const seen = bot && asSeenBy(store, user, bot);
  if (!seen)
    throw new Refusal(
      "not-found",
      `There is no submission ${id}, or it is private, or a freeze hides it.`,
    );
  return seen;
}

/** A freeze hides no source from those who may read it. */
export function seeSource(store: Store, user: User, id: number): Submission {
  const bot = findSubmission(store, id);
  if (bot && maySeeSource(store, user, bot)) return bot;
  seeSubmission(store, user, id);
  throw new Refusal("forbidden", "Only a bot's owner and the organisers can read its source.");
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
