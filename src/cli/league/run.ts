import { once } from "node:events";
import { existsSync } from "node:fs";
import { quote } from "@/engine";
import { UsageError } from "../errors";
import { checkCsvFile } from "../lab/csv";
import { withLeagueFile } from "../lab/file";
import { keepOutOfBots } from "../lab/outputs";
import type { LocalBot } from "../local/bots";
import { gameNamed } from "../local/games";
import { inArena } from "../local/in-arena";
import { describeSetup } from "../play/describe";
import { Changes } from "./changes";
import { type LeagueFlags, USUAL_MATCHES } from "./flags";
import { pathOf, readBot } from "./joining";
import { League } from "./league";
import { Session } from "./session";
import { openLog } from "./terms";

export async function runLeague(named: string, typed: string[], given: LeagueFlags): Promise<void> {
  const game = await gameNamed(named);
  // The dot keeps it out of a bot that is this very folder.
  const flags = { ...given, file: given.file ?? `.${game.id}.league` };
  if (typed.length === 0 && !existsSync(flags.file)) {
    throw new UsageError(`There is no league ${quote(flags.file)}. Give bots to start one with.`);
  }
  if (flags.watch && !typed.some(pathOf)) {
    throw new UsageError("--watch needs a bot that is a file or a folder.");
  }
  checkCsvFile(flags);
  keepOutOfBots(typed, [flags.file, flags.csv, flags.checkOut]);
  const wanted = flags.matches ?? (typed.length > 0 ? USUAL_MATCHES : 0);
  const onlyLooks = wanted === 0 && typed.length === 0;
  await withLeagueFile(flags.file, game.id, async (db) => {
    const { log, setup, seats } = openLog(db, { game, named }, { ...flags, onlyLooks });
    const league = new League(db, log, setup, seats);
    league.wanted = wanted;
    await playLeague(league, typed, flags);
  });
}

async function playLeague(league: League, typed: string[], flags: LeagueFlags): Promise<void> {
  const { roster, setup } = league;
  const joining: LocalBot[] = [];
  for (const text of typed) joining.push(await readBot(league, text));
  const changes = new Changes(roster, joining, flags);
  const plan = {
    setup,
    flags,
    bots: [...joining, ...roster.active.map((member) => roster.botOf(member))],
    mostMatches: Math.max(1, league.wanted),
    savedSource: (hash: string) => roster.sources.source(hash),
  };
  await inArena(plan, async (arena, signal) => {
    const session = new Session(league, arena, flags, changes.apply());
    if (!flags.json && league.wanted > 0) console.log(describeSetup(setup));
    const stops: (() => unknown)[] = [];
    try {
      if (flags.open) stops.push(await (await import("./page")).openPage(session, flags));
      if (flags.watch)
        stops.push(await (await import("./watch")).watchBots(session, typed, signal));
      await playRounds(session, flags, signal);
    } finally {
      await Promise.all(stops.map((stop) => stop()));
    }
  });
}

async function playRounds(
  session: Session,
  flags: LeagueFlags,
  signal: AbortSignal,
): Promise<void> {
  await session.playRound();
  while (flags.watch) {
    console.error("Waiting for a save. Ctrl-C stops.");
    await session.untilNewVersion(signal);
    await session.playRound();
  }
  if (flags.open && !signal.aborted) await once(signal, "abort");
}
