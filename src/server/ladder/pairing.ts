import { and, asc, desc, eq, gte, lt, ne } from "drizzle-orm";
import { OPPONENT_WINDOW, pickOpponent } from "@/ranking";
import { IS_TRUSTED } from "../accounts/players";
import type { Context } from "../context";
import { existing, inTransaction } from "../database/database";
import { placeholder, prepared } from "../database/prepared";
import { players, type Submission, standings, submissions } from "../database/schema";
import { queueMatch } from "../matches/records";
import { submissionById, updateSubmission } from "../submissions/records";
import { moveOn } from "./progress";
import { findStanding, isInLeague } from "./standings";

/**
 * Queues one of the ranking matches that a bot is owed, and gives its id. Alone in its league, the
 * bot is owed no more.
 */
export function startRankingMatch(context: Context, submissionId: number): number | undefined {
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

/** The rivals nearest in skill: those above, and those below. */
const selectNeighbours = prepared(({ db, protection }: Context) => {
  const isRival = and(
    isInLeague({
      ladderId: placeholder("ladderId"),
      league: placeholder("league"),
      edition: "live",
    }),
    ne(standings.submissionId, placeholder("id")),
    // A contest that has ended keeps disabled and deleted players on its boards.
    eq(players.state, "active"),
    protection === "trusted-only" ? IS_TRUSTED : undefined,
  );
  const sides = [
    { side: gte(standings.mu, placeholder("mu")), order: asc(standings.mu) },
    { side: lt(standings.mu, placeholder("mu")), order: desc(standings.mu) },
  ];
  return sides.map(({ side, order }) =>
    db
      .select({ mu: standings.mu, id: standings.submissionId })
      .from(standings)
      .innerJoin(submissions, eq(submissions.id, standings.submissionId))
      .innerJoin(players, eq(players.id, submissions.playerId))
      .where(and(isRival, side))
      .orderBy(order)
      .limit(OPPONENT_WINDOW)
      .prepare(),
  );
});

function chooseOpponent(
  context: Context,
  { id, ladderId, league }: Submission,
): Submission | undefined {
  const { mu } = existing(findStanding(context, id, league));
  const neighbours = selectNeighbours(context).flatMap((query) =>
    query.all({ id, ladderId, league, mu }),
  );
  const opponent = pickOpponent(mu, neighbours, Math.random);
  return opponent && submissionById(context, opponent.id);
}
