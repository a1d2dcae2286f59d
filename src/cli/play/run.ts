import { UsageError } from "../errors";
import { resolveBots } from "../local/bots";
import { inArena } from "../local/in-arena";
import { scheduleSeries } from "../local/schedule";
import { resolveSetup } from "../local/setup";
import { printable } from "../terminal";
import type { PlayFlags } from "./flags";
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

  await inArena({ setup, bots, flags, mostMatches: flags.matches }, async (arena, signal) => {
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
  });
}
