import { and, asc, eq, isNotNull } from "drizzle-orm";
import type { League } from "@/engine";
import type { User } from "../accounts/players";
import type { Context } from "../context";
import { placeholder, prepared } from "../database/prepared";
import { standings, submissions } from "../database/schema";
import type { LadderAddress } from "../games/ladders";
import { leaguesOf } from "../games/leagues";
import { type GateAttempt, gateAttempt } from "./gate-attempts";
import { asSeenBy, seeLadder } from "./visibility";

export interface ClimbStep extends Omit<GateAttempt, "games" | "advice"> {
  submissionId: number;
  version: number;
  /** How many of the player's versions have met this gate, up to this one. */
  tries: number;
}

const selectGatesMet = prepared(({ db }) => {
  const isTheirs = and(
    eq(submissions.playerId, placeholder("playerId")),
    eq(submissions.ladderId, placeholder("ladderId")),
    eq(standings.edition, placeholder("edition")),
    isNotNull(standings.gate),
  );
  return db
    .select({ bot: submissions, league: standings.league, score: standings.gate })
    .from(submissions)
    .innerJoin(standings, eq(standings.submissionId, submissions.id))
    .where(isTheirs)
    .orderBy(asc(submissions.version))
    .prepare();
});

/** For each gate that a player has met: the attempt that passed it, or else their latest. */
export function climb(
  context: Context,
  user: User | null,
  query: LadderAddress & { playerId: number },
): ClimbStep[] {
  const ladder = seeLadder(context, user, query);
  const { playerId } = query;
  const edition = ladder.entrantId === playerId ? "live" : ladder.edition;
  const met = selectGatesMet(context).all({ playerId, ladderId: ladder.id, edition });
  const stepIn = (league: League): ClimbStep[] => {
    const tried = met.filter((row) => row.league === league);
    const tries = tried.findIndex(({ score }) => score?.verdict === "passed") + 1 || tried.length;
    const bot = tried[tries - 1]?.bot;
    const seen = bot && asSeenBy(context, user, bot);
    const attempt = seen && gateAttempt(context, seen, league);
    if (!attempt) return [];
    const { games: _games, advice: _advice, ...outline } = attempt;
    return [{ ...outline, submissionId: bot.id, version: bot.version, tries }];
  };
  return leaguesOf(context, ladder.id).flatMap(({ league }) => stepIn(league));
}
