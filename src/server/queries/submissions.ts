import { and, desc, eq, lt } from "drizzle-orm";
import type { League } from "@/engine";
import type { LanguageId } from "@/runner/source";
import { type PublicPlayer, playerById, publicPlayerById, type User } from "../accounts/players";
import { equalsIfGiven, placeholder, prepared } from "../database/prepared";
import { type Edition, type Submission, submissions } from "../database/schema";
import type { LadderAddress } from "../games/ladders";
import type { RankRange } from "../ladder/rank-ranges";
import { findStanding, type RatingRecord, rankOf, recordOf } from "../ladder/standings";
import type { Label } from "../submissions/label";
import { type Status, statusOf } from "../submissions/records";
import { sourceLanguage } from "../submissions/sources";
import type { QueryContext } from "./context";
import {
  asSeenBy,
  IS_SUBMISSION_VISIBLE,
  maySeePrivate,
  type SeenSubmission,
  seeLabel,
  seeLadder,
  viewerOf,
} from "./visibility";

export interface Place extends RatingRecord {
  /** Null once the bot has left the board. */
  rank: number | null;
  /** The ranks that it deserves nine times in ten. Null until they have been worked out. */
  likelyRanks: RankRange | null;
}

/** Its name, note and sender are null for a user who may not see them. */
export interface SubmissionSummary extends Label {
  id: number;
  game: string;
  ladder: string;
  /** The contest's name, or null on a standing ladder. */
  contest: string | null;
  version: number;
  /** Which of a team's members sent it. */
  sender: PublicPlayer | null;
  language: LanguageId;
  /** Its player has erased its source, or deleted their account and the source with it. */
  isErased: boolean;
  status: Status;
  league: League;
  createdAt: string;
  /** Null for a bot that has no rating in its league. */
  place: Place | null;
}

/** A submission's rating in its league, and its rank while it is on the board. */
function placeOf(context: QueryContext, bot: Submission, edition: Edition): Place | null {
  const standing = findStanding(context, bot.id, bot.league, edition);
  if (!standing) return null;
  const rank = standing.isCurrent && !standing.isBoss ? rankOf(context, standing) : null;
  const likelyRanks = rank === null ? null : context.rankRanges.around(standing, rank);
  return { ...recordOf(standing, bot), rank, likelyRanks };
}

export function summarise(
  context: QueryContext,
  user: User | null,
  { bot, ladder }: SeenSubmission,
): SubmissionSummary {
  return {
    id: bot.id,
    game: ladder.game,
    ladder: ladder.slug,
    contest: ladder.contest?.name ?? null,
    version: bot.version,
    ...seeLabel(context, user, bot),
    sender:
      bot.senderId && maySeePrivate(context, user, bot)
        ? publicPlayerById(context, bot.senderId)
        : null,
    language: sourceLanguage(context, bot.sourceHash),
    isErased: bot.isErased || playerById(context, bot.playerId).state === "deleted",
    status: statusOf(bot.stage),
    league: bot.league,
    createdAt: bot.createdAt.toISOString(),
    place: placeOf(context, bot, ladder.edition),
  };
}

const selectVersions = prepared(({ db }) => {
  const isWanted = and(
    eq(submissions.playerId, placeholder("playerId")),
    equalsIfGiven(submissions.ladderId, "ladderId"),
    lt(submissions.id, placeholder("before")),
    IS_SUBMISSION_VISIBLE,
  );
  return db
    .select()
    .from(submissions)
    .where(isWanted)
    .orderBy(desc(submissions.id))
    .limit(placeholder("limit"))
    .prepare();
});

/** Those of the submissions that the user may see. */
export function summariseAll(
  context: QueryContext,
  user: User | null,
  bots: Submission[],
): SubmissionSummary[] {
  return bots
    .flatMap((bot) => asSeenBy(context, user, bot) ?? [])
    .map((seen) => summarise(context, user, seen));
}

/** A player's submissions, on one ladder or on all, the newest first. */
export function latestSubmissions(
  context: QueryContext,
  user: User | null,
  query: { playerId: number; ladderId?: number; before?: number; limit: number },
): SubmissionSummary[] {
  const { ladderId = null, before = Number.POSITIVE_INFINITY } = query;
  const bots = selectVersions(context).all({ ...query, ladderId, before, ...viewerOf(user) });
  return summariseAll(context, user, bots);
}

/** The user's or their team's versions on a ladder, the newest first. */
export function listVersions(
  context: QueryContext,
  user: User,
  query: LadderAddress & { before?: number; limit: number },
): SubmissionSummary[] {
  const { id: ladderId, entrantId } = seeLadder(context, user, query);
  return latestSubmissions(context, user, { ...query, playerId: entrantId ?? user.id, ladderId });
}
