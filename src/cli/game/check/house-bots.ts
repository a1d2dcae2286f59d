import {
  ALL_LEAGUES,
  at,
  bossOf,
  isAbove,
  isPuzzle,
  type League,
  listed,
  type Manifest,
  range,
} from "@/engine";
import type { LocalBot } from "../../local/bots";
import type { LocalMatch } from "../../local/match";
import type { Bench } from "./bench";
import { botFrom, STAND_IN } from "./test-bots";
import { describeFault } from "./wording";

const SEEDS_EACH = 2;

/** The game's own leagues, and any other where one of its bots is ranked. */
function leaguesToPlay(game: Manifest): League[] {
  return ALL_LEAGUES.filter(
    (league) => game.leagues[league] || game.houseBots.some((bot) => bot.league === league),
  );
}

/** A league with no boss has the last one, who fills empty seats there. */
function namesIn(game: Manifest, league: League): string[] {
  const reached = ALL_LEAGUES.filter((other) => !isAbove(other, league));
  const boss = reached.flatMap((other) => bossOf(game, other) ?? []).slice(-1);
  const ranked = game.houseBots.filter((bot) => bot.league === league).map(({ name }) => name);
  return [...new Set([...ranked, ...boss])];
}

/** Plays every league at every seat count, with the pack's own bots where it has any. */
export async function checkHouseBots(bench: Bench): Promise<void> {
  const { game, findings } = bench;
  const all = game.houseBots.map(({ name }) => botFrom(name, game.houseBot(name)));
  const refusals = await bench.build(all);
  for (const message of refusals.values()) findings.add("problem", `The bot ${message}`);
  const sound = new Set(all.filter((bot) => !refusals.has(bot)));
  const built = [...sound];

  for (const league of leaguesToPlay(game)) {
    const own = namesIn(game, league).flatMap((name) => built.filter((bot) => bot.name === name));
    const matches = await playEachSeatCount(bench, league, own.length > 0 ? own : [STAND_IN]);
    for (const bot of own) {
      if (reportFault(bench, bot, matches)) sound.delete(bot);
      else if (!bench.regulars.has(league)) bench.regulars.set(league, bot);
    }
  }
  const seats = isPuzzle(bench) ? "1 seat" : `${listed(bench.seats)} seats`;
  findings.passed.push(`The referee plays every league, with ${seats}.`);
  if (sound.size === 0) return;
  findings.passed.push(`No fault from ${listed([...sound].map(({ name }) => name))}.`);
}

function playEachSeatCount(bench: Bench, league: League, bots: LocalBot[]): Promise<LocalMatch[]> {
  const trials = bench.seats.flatMap((seats) =>
    range(SEEDS_EACH * bots.length).map((shift) =>
      bench.trial(seats, (seat) => at(bots, (seat + shift) % bots.length)),
    ),
  );
  return bench.playAll(league, trials);
}

/** Says whether the bot had one. Only a boss at its own gate decides who moves up. */
function reportFault(
  { game, findings }: Bench,
  { name }: LocalBot,
  matches: LocalMatch[],
): boolean {
  for (const { replay, bots } of matches) {
    const faulty = bots.find((bot) => bot.name === name && bot.fault);
    if (!faulty?.fault) continue;
    const isBoss = bossOf(game, replay.league) === name;
    const deed = `${name} ${describeFault(replay, faulty.fault, faulty)}`;
    if (isBoss) findings.add("problem", `The boss ${deed}`, name);
    else if (!findings.has("problem", name)) findings.add("warning", `The house bot ${deed}`, name);
    return true;
  }
  return false;
}
