import { resolveBots } from "../local/bots";
import { inArena } from "../local/in-arena";
import type { LocalMatch } from "../local/match";
import { scheduleSeries } from "../local/schedule";
import { requireSeats, resolveSetup } from "../local/setup";
import { printable } from "../terminal";
import type { PlayFlags } from "./flags";
import { ReplayFiles } from "./replay-files";
import { startReport } from "./reports";
import { Statistics } from "./statistics";
import { showStatus } from "./status-line";

export async function play(gameId: string, typedBots: string[], flags: PlayFlags): Promise<void> {
  const setup = await resolveSetup(gameId, flags);
  requireSeats(setup.game, typedBots.length);
  const bots = await resolveBots(setup.game, typedBots, setup.league);
  const replays =
    flags.replay === undefined ? null : new ReplayFiles(flags.replay, flags.matches, setup.named);
  const statistics = new Statistics(bots.map((bot) => bot.name));

  await inArena({ setup, bots, flags, mostMatches: flags.matches }, async (arena, signal) => {
    let hasWarned = false;
    const report = startReport({ setup, flags, statistics, signal });
    try {
      const fixtures = scheduleSeries(setup.seed, bots, flags.matches);
      for await (const match of arena.play(fixtures)) {
        statistics.add(match);
        if (!hasWarned) hasWarned = warnOfDrawing(match);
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

function warnOfDrawing({ replay }: LocalMatch): boolean {
  const flaw = replay.record?.drawingFlaw;
  if (flaw) console.error(printable(`The referee drew something that can't be shown: ${flaw}`));
  return Boolean(flaw);
}
