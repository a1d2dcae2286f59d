import type {
  ApiInputs,
  Breakdown,
  MatchPage,
  MatchSummary,
  RatingPoint,
  SubmissionReport,
} from "@/api/types";
import { type Outline, outlineOf } from "@/components/standing/outline";

const MATCHES_SHOWN = 6;

/** What a bot's matches add up to. */
export interface MatchRecord {
  matches: MatchSummary[];
  outline: Outline;
}

/** The server loads a record first and the browser later, each with its own way to the API. */
interface Queries {
  matches(input: ApiInputs["matches"]["list"]): Promise<MatchPage>;
  history(input: ApiInputs["games"]["ratingHistory"]): Promise<RatingPoint[]>;
  breakdown(input: { id: number }): Promise<Breakdown>;
}

export async function loadRecord(bot: SubmissionReport, queries: Queries): Promise<MatchRecord> {
  const { id, game, ladder, player, version } = bot;
  const [{ matches }, history, breakdown] = await Promise.all([
    queries.matches({ submissionId: id, limit: MATCHES_SHOWN }),
    queries.history({ game, ladder, playerId: player.id, version }),
    queries.breakdown({ id }),
  ]);
  return { matches, outline: outlineOf(history, breakdown) };
}
