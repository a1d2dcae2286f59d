import { and, desc, eq, lt, type SQL } from "drizzle-orm";
import type { League } from "@/engine";
import type { LanguageId } from "@/runner/language-ids";
import { playerById, type User } from "../accounts/players";
import { type Edition, type Submission, submissions } from "../database/schema";
import type { LadderAddress } from "../games/ladders";
import type { RankRange } from "../ladder/rank-ranges";
import { findStanding, type RatingRecord, rankOf, recordOf } from "../ladder/standings";
import { type Status, statusOf } from "../submissions/records";
import { sourceLanguage } from "../submissions/sources";
import type { QueryContext } from "./context";
import { asSeenBy, isSubmissionVisibleTo, type SeenSubmission, seeLadder } from "./visibility";

export interface Place extends RatingRecord {
  /** Null once the bot has left the board. */
  rank: number | null;
  /** The ranks that it deserves nine times in ten. Null until they have been worked out. */
  likelyRanks: RankRange | null;
}

export interface SubmissionSummary {
  id: number;
  game: string;
  ladder: string;
  /** The contest's name, or null on a standing ladder. */
  contest: string | null;
  version: number;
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
  { bot, ladder }: SeenSubmission,
): SubmissionSummary {
  return {
    id: bot.id,
    game: ladder.game,
    ladder: ladder.slug,
    contest: ladder.contest?.name ?? null,
    version: bot.version,
    language: sourceLanguage(context, bot.sourceHash),
    isErased: bot.isErased || playerById(context, bot.playerId).state === "deleted",
    status: statusOf(bot.stage),
    league: bot.league,
    createdAt: bot.createdAt.toISOString(),
    place: placeOf(context, bot, ladder.edition),
  };
}

/** The public facts of the newest submissions that meet a condition. */
export function summariseSubmissions(
  context: QueryContext,
  user: User | null,
  condition: SQL | undefined,
  limit: number,
): SubmissionSummary[] {
  return context.db
    .select()
    .from(submissions)
    .where(and(condition, isSubmissionVisibleTo(user)))
    .orderBy(desc(submissions.id))
    .limit(limit)
    .all()
    .flatMap((bot) => asSeenBy(context, user, bot) ?? [])
    .map((seen) => summarise(context, seen));
}

/** The user's own versions on a ladder, the newest first. */
export function listVersions(
  context: QueryContext,
  user: User,
  query: LadderAddress & { before?: number; limit: number },
): SubmissionSummary[] {
  const isWanted = and(
    eq(submissions.playerId, user.id),
    eq(submissions.ladderId, seeLadder(context, user, query).id),
    query.before ? lt(submissions.id, query.before) : undefined,
  );
  return summariseSubmissions(context, user, isWanted, query.limit);
}
