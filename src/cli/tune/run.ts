import path from "node:path";
import { at } from "@/engine";
import { remove, withLeagueFile } from "../lab/file";
import { keepOutOfBots } from "../lab/outputs";
import { resumeOrStart, runKey } from "../lab/resume";
import { Series } from "../lab/series";
import { shortHash } from "../lab/summary";
import { seatsToPlay } from "../lab/trials";
import { resolveBots } from "../local/bots";
import { cacheFolder } from "../local/cache-folder";
import { inArena, warnIfUnread } from "../local/in-arena";
import { resolveSetup } from "../local/setup";
import { describeSetup } from "../play/describe";
import { showStatus } from "../play/status-line";
import { printReport } from "../terminal";
import type { TuneFlags } from "./flags";
import { parseParameters } from "./parameters";
import { describeTuning, remarksOn, tuningJson } from "./report";
import { Tuning } from "./tuning";

/** Every setting counts as a bot of its own, and most will fault for the same reason. */
const FAULTS_SHOWN = 3;

/** `typed` holds the bot, and then the field. */
export async function tune(gameId: string, typed: string[], flags: TuneFlags): Promise<void> {
  const asked = await resolveSetup(gameId, flags);
  const seats = seatsToPlay(asked.game, flags);
  const bots = await resolveBots(asked.game, typed, asked.league);
  const bot = at(bots, 0);
  const parameters = parseParameters(flags.param, bot.program.variables);
  for (const { name } of parameters) warnIfUnread(bot, name);
  keepOutOfBots(typed, [flags.file]);
  const { matches } = flags;
  const key = runKey(asked, bots, flags, { seats, parameters, matches });
  // Named after the run, so that the same command finds it again.
  const file = flags.file ?? path.join(cacheFolder(), "tunings", shortHash([key, flags.seed]));

  await withLeagueFile(file, asked.game.id, async (db) => {
    const { log, setup } = resumeOrStart(db, key, { setup: asked, bots, flags });
    const format = { seats, field: bots.slice(1) };
    const plan = { bot, typed: at(typed, 0), parameters, format, seed: setup.seed, matches };
    await inArena({ setup, bots, flags, mostMatches: matches }, async (arena) => {
      if (!flags.json) console.log(describeSetup(setup));
      const series = new Series(arena, log);
      const tuning = new Tuning(series, plan);
      try {
        await tuning.run();
      } finally {
        showStatus("");
        const result = flags.json ? tuningJson(tuning) : describeTuning(tuning, setup, flags);
        const faults = series.remarks().slice(0, FAULTS_SHOWN);
        if (tuning.matches > 0) printReport(result, [...faults, ...remarksOn(tuning)]);
      }
      if (flags.file === undefined) remove(db);
    });
  });
}
