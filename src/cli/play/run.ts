import { LANGUAGES } from "@/runner/languages";
import { UsageError } from "../errors";
import { Arena } from "../local/arena";
import { type LocalBot, resolveBots } from "../local/bots";
import { untilInterrupted } from "../local/interruption";
import { scheduleSeries } from "../local/schedule";
import { resolveSetup } from "../local/setup";
import { counted, printable } from "../terminal";
import type { PlayFlags } from "./command";
import { ReplayFiles } from "./replay-files";
import { startReport } from "./reports";
import { Statistics } from "./statistics";
import { showStatus } from "./status-line";

export async function play(gameId: string, typedBots: string[], flags: PlayFlags): Promise<void> {
  const setup = resolveSetup(gameId, flags);
  const { name, seats } = setup.game;
  if (!seats.includes(typedBots.length)) {
    throw new UsageError(`${name} takes ${seats.join(" or ")} bots, not ${typedBots.length}.`);
  }
  const bots = await resolveBots(setup.game, typedBots, setup.league);
  const replays = flags.replay === undefined ? null : new ReplayFiles(flags.replay, flags.matches);
  const statistics = new Statistics(bots.map((bot) => bot.name));
  for (const bot of bots) announceEntry(bot);

  await untilInterrupted(async (signal) => {
    const arena = await Arena.open({ setup, bots, flags, mostMatches: flags.matches, signal });
    try {
      showStatus("Building…");
      await arena.build();
      showStatus("");
      const report = startReport({ setup, flags, statistics, signal });
      try {
        const fixtures = scheduleSeries(setup.seed, bots.length, flags.matches);
        for await (const match of arena.play(fixtures)) {
          statistics.add(match);
          replays?.save(match, statistics.matches);
          await report.show(match);
        }
      } finally {
        // A long series that is cut short has still told something.
        showStatus("");
        if (statistics.matches > 0) report.finish();
      }
      if (replays) console.error(printable(replays.describe()));
    } finally {
      showStatus("");
      await arena.close();
    }
  });
}

/** With several files, what was detected could be wrong, so it is shown. */
function announceEntry({ name, source }: LocalBot): void {
  if (!source || source.files.length === 1) return;
  const files = `${counted(source.files.length, "file")} of ${LANGUAGES[source.language].name}`;
  console.error(`${name}: ${files}, starting in ${printable(source.entry)}`);
}
