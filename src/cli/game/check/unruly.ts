import { at, type Replay } from "@/engine";
import type { LocalBot } from "../../local/bots";
import { type LocalMatch, type Performance, winnerOf } from "../../local/match";
import { type Bench, Breakdown, type Trial } from "./bench";
import { FAILING_BOTS, nonsenseBots } from "./test-bots";
import { whereabouts } from "./wording";

/** Plays bots that fail and bots that talk nonsense, in the league of the sample. */
export async function checkUnrulyBots(bench: Bench, sample: Replay): Promise<void> {
  const { findings } = bench;
  if (await survive(bench, sample, FAILING_BOTS)) {
    findings.passed.push("The referee survives bots that crash or stay silent.");
  }
  const talkers = await survive(bench, sample, nonsenseBots(sample));
  if (!talkers) return;
  findings.passed.push("The referee survives bots that talk nonsense.");
  if (talkers.some(({ fault }) => fault?.kind === "invalid")) return;
  const advice =
    'A player learns what was wrong with an answer only if the referee sends "invalid".';
  findings.add("warning", `No nonsense was ever called invalid. ${advice}`);
}

/** The bot in the first seat, in the last, and in all of them. */
function trialsOf(bench: Bench, bot: LocalBot, rival: LocalBot): Trial[] {
  const { usualSeats, seats } = bench;
  const inSeat = (count: number, own: number): Trial =>
    bench.trial(count, (seat) => (seat === own ? bot : rival));
  const everywhere = bench.trial(usualSeats, () => bot);
  if (usualSeats === 1) return [everywhere];
  // With the most seats, the others have to play on without it.
  const most = at(seats, seats.length - 1);
  return [inSeat(most, 0), inSeat(usualSeats, usualSeats - 1), everywhere];
}

/** Gives how it went for these bots, unless the referee broke down. */
async function survive(
  bench: Bench,
  { league }: Replay,
  bots: LocalBot[],
): Promise<Performance[] | undefined> {
  const isUnruly = ({ name }: Performance): boolean => bots.some((bot) => bot.name === name);
  const trials = bots.flatMap((bot) => trialsOf(bench, bot, bench.regularOf(league)));
  const performances: Performance[] = [];
  try {
    for await (const match of bench.play(league, trials)) {
      performances.push(...match.bots.filter(isUnruly));
      warnOfWin(bench, match, isUnruly);
    }
    return performances;
  } catch (error) {
    if (!(error instanceof Breakdown)) throw error;
    bench.findings.add("problem", error.message, error.failure);
    return undefined;
  }
}

/** It is no surprise to win against a bot that has faulted too. */
function warnOfWin(
  { findings, regulars }: Bench,
  match: LocalMatch,
  isUnruly: (bot: Performance) => boolean,
): void {
  const { replay, bots } = match;
  const winner = winnerOf(match);
  if (!winner || !isUnruly(winner)) return;
  const hasSoundRival = bots.some((bot) => !isUnruly(bot) && !bot.fault);
  if (!hasSoundRival || !(winner.fault || regulars.has(replay.league))) return;
  const where = whereabouts(replay, bots.length);
  findings.add("warning", `A match was won by ${winner.name}, ${where}.`, "unruly winner");
}
