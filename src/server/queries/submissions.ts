import { and, desc, eq, lt, type SQL } from "drizzle-orm";
import type { League } from "@/engine";
import type { LanguageId } from "@/runner/language-ids";
import type { User } from "../accounts/players";
import type { Context } from "../context";
import { submissions } from "../database/schema";
import { findLadder, type LadderAddress } from "../games/ladders";
import { type Place, placeOf } from "../ladder/standings";
import { type Status, statusOf } from "../submissions/records";
import { sourceLanguage } from "../submissions/sources";
import { asSeenBy, editionFor, isSubmissionVisibleTo, type SeenSubmission } from "./visibility";

export interface SubmissionSummary {
  id: number;
  game: string;
  ladder: string;
  /** The contest's name, or null on a standing ladder. */
  contest: string | null;
  version: number;
  language: LanguageId;
  status: Status;
  league: League;
  createdAt: string;
  /** Null for a bot that has no rating in its league. */
  place: Place | null;
}

export function summarise(
  context: Context,
  { bot, ladder, user }: SeenSubmission,
): SubmissionSummary {
  return {
    id: bot.id,
    game: ladder.game,
    ladder: ladder.slug,
    contest: ladder.name,
    version: bot.version,
    language: sourceLanguage(context, bot.sourceHash),
    status: statusOf(bot.stage),
    league: bot.league,
    createdAt: bot.createdAt.toISOString(),
    place: placeOf(context, bot, editionFor(user, ladder)),
  };
}

/** The public facts of the newest submissions that meet a condition. */
export function summariseSubmissions(
  context: Context,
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
  context: Context,
  user: User,
  query: LadderAddress & { before?: number; limit: number },
): SubmissionSummary[] {
  const isWanted = and(
    eq(submissions.playerId, user.id),
    eq(submissions.ladderId, findLadder(context, query).id),
    query.before ? lt(submissions.id, query.before) : undefined,
  );
  return summariseSubmissions(context, user, isWanted, query.limit);
}
