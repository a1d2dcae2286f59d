import { desc, eq, type SQL } from "drizzle-orm";
import type { League } from "@/engine";
import type { LanguageId } from "@/runner/language-ids";
import type { Store } from "../context";
import { ladders, sources, submissions } from "../database/schema";
import { placeOf } from "../ladder/standings";
import { type Status, statusOf } from "./records";

export interface SubmissionSummary {
  id: number;
  game: string;
  version: number;
  language: LanguageId;
  status: Status;
  league: League;
  createdAt: string;
  /** Null for a bot that has no rating in its league. */
  place: ReturnType<typeof placeOf>;
}

/** The public facts of the newest submissions that meet a condition. */
export function summariseSubmissions(
  store: Store,
  condition: SQL,
  limit: number,
): SubmissionSummary[] {
  return store.db
    .select({ bot: submissions, game: ladders.game, language: sources.language })
    .from(submissions)
    .innerJoin(ladders, eq(ladders.id, submissions.ladderId))
    .innerJoin(sources, eq(sources.hash, submissions.sourceHash))
    .where(condition)
    .orderBy(desc(submissions.id))
    .limit(limit)
    .all()
    .map(({ bot, game, language }) => ({
      id: bot.id,
      game,
      version: bot.version,
      language,
      status: statusOf(bot.stage),
      league: bot.league,
      createdAt: bot.createdAt.toISOString(),
      place: placeOf(store, bot),
    }));
}
