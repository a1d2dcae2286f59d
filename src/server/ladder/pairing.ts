import { and, asc, desc, eq, gte, lt, ne } from "drizzle-orm";
import { mixedRandom, range, secureSeed, tableSizes } from "@/engine";
import { OPPONENT_WINDOW, pickOpponents, rankingSeat } from "@/ranking";
import type { LanguageId } from "@/runner/source";
import { IS_TRUSTED } from "../accounts/players";
import type { Context } from "../context";
import { existing, inTransaction } from "../database/database";
import { placeholder, prepared } from "../database/prepared";
import { players, type Submission, sources, standings, submissions } from "../database/schema";
import { gameOf } from "../games/games";
import { ladderById, refereeLanguages } from "../games/ladders";
import { matchesStartedBy, type NewMatch, queueMatch } from "../matches/records";
import { hiddenSeed } from "../matches/seeds";
import { filled, soloLineup } from "../seating/lineups";
import { submissionById, updateSubmission } from "../submissions/records";
import { sourceLanguage } from "../submissions/sources";
import { moveOn } from "./progress";
import { findStanding, IS_IN_LEAGUE } from "./standings";

/**
 * Queues one of the ranking matches that a bot is owed, and gives its id. Alone in its league, the
 * bot is owed no more.
 */
export function startRankingMatch(context: Context, submissionId: number): number | undefined {
  return inTransaction(context.db, () => {
    const challenger = submissionById(context, submissionId);
    const plan = planMatch(context, challenger);
    if (!plan) {
      moveOn(context, submissionId, { rankingOwed: 0 });
      return undefined;
    }
    updateSubmission(context, submissionId, { rankingOwed: challenger.rankingOwed - 1 });
    return queueMatch(context, { kind: "ranking", challenger, ...plan });
  });
}

function planMatch(
  context: Context,
  bot: Submission,
): Omit<NewMatch, "kind" | "challenger"> | undefined {
  const ladder = ladderById(context, bot.ladderId);
  if (ladder.puzzleSeed) {
    const seed = hiddenSeed(ladder.puzzleSeed, matchesStartedBy(context, bot, "ranking").length);
    return { lineup: soloLineup(bot), seed, isSecret: true };
  }
  const { size, seat } = rankingSeat(tableSizes(gameOf(context, ladder)), bot.rankingOwed);
  const opponents = chooseOpponents(context, bot, size - 1);
  if (opponents.length === 0) return undefined;
  // Shuffled, so that the fillers do not always have the last seats.
  const others = mixedRandom(secureSeed())
    .shuffled(range(size - 1))
    .map((index) => opponents[index]);
  return { lineup: filled(context, bot, others.toSpliced(seat, 0, bot)) };
}

/** The rivals nearest in skill: those above, and those below. */
const selectNeighbours = prepared(({ db, protection }: Context) => {
  const isRival = and(
    IS_IN_LEAGUE,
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
      .select({ mu: standings.mu, id: standings.submissionId, language: sources.language })
      .from(standings)
      .innerJoin(submissions, eq(submissions.id, standings.submissionId))
      .innerJoin(players, eq(players.id, submissions.playerId))
      .innerJoin(sources, eq(sources.hash, submissions.sourceHash))
      .where(and(isRival, side))
      .orderBy(order)
      .limit(OPPONENT_WINDOW)
      .prepare(),
  );
});

/** A bot whose machine is away is passed over while there are others, or its rival would wait too. */
function readyAmong<Rival extends { language: LanguageId }>(
  context: Context,
  bot: Submission,
  rivals: Rival[],
): Rival[] {
  const { machines } = context;
  if (!machines) return rivals;
  const needed = [
    sourceLanguage(context, bot.sourceHash),
    ...refereeLanguages(context, bot.ladderId),
  ];
  const ready = rivals.filter(({ language }) => machines.canRun([...needed, language]));
  return ready.length > 0 ? ready : rivals;
}

function chooseOpponents(context: Context, bot: Submission, count: number): Submission[] {
  const { id, ladderId, league } = bot;
  const { mu } = existing(findStanding(context, id, league));
  const neighbours = selectNeighbours(context).flatMap((query) =>
    query.all({ id, ladderId, league, edition: "live", mu }),
  );
  return pickOpponents(mu, readyAmong(context, bot, neighbours), count, Math.random).map(
    (opponent) => submissionById(context, opponent.id),
  );
}
