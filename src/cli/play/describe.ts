import type { GameKit } from "@/catalogue/kit";
import {
  at,
  endOfStderr,
  explainOutcome,
  type Fault,
  LEAGUE_NAMES,
  resultUnitOf,
  spellVerdict,
  withNames,
} from "@/engine";
import {
  bySeat,
  describeFaultKind,
  type LocalMatch,
  mapOf,
  type Performance,
  winnerOf,
} from "../local/match";
import type { Setup } from "../local/setup";
import { counted, indented, printable, styled, table } from "../terminal";

export function describeSetup({ game, league, seed }: Setup): string {
  return styled("dim", `${game.name}, ${LEAGUE_NAMES[league]}, seed ${seed}`);
}

/** The line that `--json` prints for a match. */
export function matchJson(match: LocalMatch): string {
  const { replay, bots, testData } = match;
  return JSON.stringify({
    game: replay.game,
    league: replay.league,
    seed: replay.seed,
    seats: bots.map(({ seat }) => seat),
    scores: bots.map(({ score }) => score),
    ranks: bots.map(({ rank }) => rank),
    faults: bots.map(({ fault }) => fault?.kind ?? null),
    turns: replay.turns.length,
    verdicts: replay.result.verdicts && bots.map(({ verdict }) => verdict),
    firstMs: bots.map(({ firstMs }) => firstMs),
    meanMs: bots.map(({ meanMs }) => meanMs),
    longestMs: bots.map(({ longestMs }) => longestMs),
    playerData: bots.map(({ playerData }) => playerData),
    map: mapOf(match),
    testData,
  });
}

/** Who won and why, in one line. */
export function headline({ scoreWords }: GameKit, match: LocalMatch): string {
  const winner = winnerOf(match);
  const withoutWinner = match.bots.length > 1 ? "A draw" : "The game ends";
  const result = winner ? `${winner.name} wins` : withoutWinner;
  const turns = counted(match.replay.turns.length, "turn");
  const reason = explainOutcome(scoreWords, match.replay.result);
  const names = bySeat(match).map(({ name }) => name);
  const why = printable(match.replay.record ? withNames(reason, names) : reason);
  return `${styled("bold", `${result} after ${turns}.`)} ${why}`;
}

export function describeMatch(game: GameKit, match: LocalMatch): string {
  const rows = match.bots.map((bot) => [
    bot.name,
    `${bot.score} ${resultUnitOf(game.scoreWords, bot.score)}`,
    ...(bot.verdict ? [spellVerdict(bot.verdict)] : []),
    styled("dim", describeTimes(match, bot)),
    printable(bot.cause ?? ""),
  ]);
  const faults = match.bots.flatMap((bot) => (bot.fault ? explainFault(bot, bot.fault) : []));
  return [headline(game, match), table(rows, [1]), ...faults].join("\n\n");
}

/** The first answer has a limit of its own, so it is kept out of the slowest. */
function describeTimes({ replay }: LocalMatch, { seat }: Performance): string {
  const times = replay.turns.flatMap((replies) => replies[seat]?.ms ?? []);
  if (times.length === 0) return "";
  const first = `first answer ${Math.round(at(times, 0))} ms`;
  if (times.length === 1) return first;
  const slowest = times.slice(1).reduce((a, b) => Math.max(a, b));
  return `${first}, then at most ${Math.ceil(slowest)} ms`;
}

/** Which turn, what went wrong, for a crash the bot's last words, and any warnings. */
export function explainFault(
  { name, stderr, warnings }: Pick<Performance, "name" | "stderr" | "warnings">,
  fault: Fault,
  where = "",
): string {
  const lines = [
    `${name} ${describeFaultKind(fault)} on turn ${fault.turn}${where}.`,
    indented(printable(fault.detail)),
  ];
  const lastWords = fault.kind === "crash" ? printable(endOfStderr(stderr)) : "";
  if (lastWords) lines.push(indented("The end of its stderr:"), indented(lastWords, "  | "));
  if (warnings)
    lines.push(indented("Its build had warnings:"), indented(printable(warnings), "  | "));
  return lines.join("\n");
}
