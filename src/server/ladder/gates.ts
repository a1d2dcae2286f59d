import { range, secureSeed } from "@/engine";
import { type GameResult, judgeDuel } from "@/ranking";
import type { Context } from "../context";
import type { GateScore, Match, Submission } from "../database/schema";
import type { LadderGate } from "../games/leagues";
import { matchesStartedBy, queueMatch, resultAgainstRival } from "../matches/records";
import { rivalsLineup, soloLineup } from "../seating/lineups";
import { submissionById } from "../submissions/records";
import { updateStanding } from "./standings";

/** How a gate's match went for the challenger, or null until it has been played. */
export function gateResult(gate: LadderGate, match: Match): GameResult | null {
  const { outcome, ruling } = match;
  if (ruling === "win" || ruling === "loss") return ruling;
  if (!outcome) return null;
  if (gate.kind === "duel") return resultAgainstRival(match, outcome);
  return gate.isPassed(outcome) ? "win" : "loss";
}

/** Judges a bot's duel or trial so far, records the score, and queues what more is needed. */
export function continueGate(context: Context, bot: Submission, gate: LadderGate): GateScore {
  const results = matchesStartedBy(context, bot, gate.kind, gate.bossId).map((match) =>
    gateResult(gate, match),
  );
  const score =
    gate.kind === "duel"
      ? continueDuel(context, bot, gate.bossId, results)
      : continueTrial(context, bot, gate.games, results);
  updateStanding(context, bot.id, bot.league, { gate: score });
  return score;
}

function continueDuel(
  context: Context,
  challenger: Submission,
  bossId: number,
  results: (GameResult | null)[],
): GateScore {
  const { verdict, wins, draws, losses, pairsToSchedule } = judgeDuel(results);
  const boss = submissionById(context, bossId);
  const seeds = range(pairsToSchedule)
    .map(secureSeed)
    .flatMap((seed) => [seed, seed]);
  for (const [index, seed] of seeds.entries()) {
    const lineup = rivalsLineup(context, challenger, [challenger, boss], results.length + index);
    queueMatch(context, { kind: "duel", challenger, lineup, seed });
  }
  return { verdict, wins, draws, losses };
}

/** A trial is played to its end even after a failed game, so that the player sees every result. */
function continueTrial(
  context: Context,
  challenger: Submission,
  games: number,
  results: (GameResult | null)[],
): GateScore {
  for (let queued = results.length; queued < games; queued++) {
    queueMatch(context, { kind: "trial", challenger, lineup: soloLineup(challenger) });
  }
  const wins = results.filter((result) => result === "win").length;
  const losses = results.filter((result) => result === "loss").length;
  const finalVerdict = losses === 0 ? "passed" : "failed";
  return { verdict: wins + losses < games ? "open" : finalVerdict, wins, draws: 0, losses };
}
