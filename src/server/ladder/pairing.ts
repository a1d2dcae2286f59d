import { and, asc, desc, eq, gte, lt, ne, type SQL } from "drizzle-orm";
import { OPPONENT_WINDOW, pickOpponent } from "@/ranking";
import { IS_TRUSTED } from "../accounts/players";
import type { Context } from "../context";
import { existing, inTransaction } from "../database/database";
import { type Match, players, type Submission, standings, submissions } from "../database/schema";
import { queueMatch } from "../matches/records";
import { submissionById, updateSubmission } from "../submissions/records";
import { moveOn } from "./progress";
import { findStanding, isInLeague } from "./standings";

/** Queues one of the ranking matches that a bot is owed. Alone in its league, it is owed no more. */
export function startRankingMatch(context: Context, submissionId: number): Match | undefined {
  return inTransaction(context.db, () => {
    const challenger = submissionById(context, submissionId);
    const opponent = chooseOpponent(context, challenger);
    if (!opponent) {
      moveOn(context, submissionId, { rankingOwed: 0 });
      return undefined;
    }
    updateSubmission(context, submissionId, { rankingOwed: challenger.rankingOwed - 1 });
    const challengerSeat = challenger.rankingOwed % 2;
    return queueMatch(context, { kind: "ranking", challenger, opponent, challengerSeat });
  });
}

function chooseOpponent(context: Context, bot: Submission): Submission | undefined {
  const { mu } = existing(findStanding(context, bot.id, bot.league));
  const isRival = and(
    isInLeague({ ladderId: bot.ladderId, league: bot.league, edition: "live" }),
    ne(standings.submissionId, bot.id),
    context.protection === "trusted-only" ? IS_TRUSTED : undefined,
  );
  const nearest = (side: SQL, order: SQL): { mu: number; bot: Submission }[] =>
    context.db
      .select({ mu: standings.mu, bot: submissions })
      .from(standings)
      .innerJoin(submissions, eq(submissions.id, standings.submissionId))
      .innerJoin(players, eq(players.id, submissions.playerId))
      .where(and(isRival, side))
      .orderBy(order)
      .limit(OPPONENT_WINDOW)
      .all();
  const above = nearest(gte(standings.mu, mu), asc(standings.mu));
  const below = nearest(lt(standings.mu, mu), desc(standings.mu));
  return pickOpponent(mu, [...above, ...below], Math.random)?.bot;
}
