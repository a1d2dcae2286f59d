import { eq } from "drizzle-orm";
import type { Logger } from "pino";
import { Analyst } from "./analysis/analyst";
import { startWaitingSeries } from "./contests/verdicts";
import type { Context } from "./context";
import { ladderLeagues, series } from "./database/schema";
import { isDiskFull } from "./full-disk";
import { openDueLeagues } from "./ladder/opening";
import { isRoundOver } from "./matches/records";
import { sweep } from "./operating/retention";
import { applyStep } from "./series/series";

const TICK_MS = 1000;
const CHORES = [openDueLeagues, startWaitingSeries, sweep];

/** Workers wait on a series' next round, while rank ranges can take a tenth of a core at leisure. */
const PACES = { series: { restMs: 10, restRatio: 1 }, ranks: { restMs: 200, restRatio: 9 } };

/** Starts the work that no request asks for, and gives the function that stops it. */
export function startBackground(context: Context, log: Logger): () => Promise<void> {
  const { db, events, rankRanges } = context;
  const ranks = new Analyst<"ranks">(
    db.$client.name,
    PACES.ranks,
    log,
    ({ ladderId, league }, ranges) => rankRanges.update(ladderId, league, ranges),
  );
  const rounds = new Analyst<"series">(db.$client.name, PACES.series, log, ({ id }, step) =>
    applyStep(context, id, step),
  );
  events.on("board", (ladderId, league) => ranks.ask({ kind: "ranks", ladderId, league }));
  // In mid-round only the pages wait for a new summary, and one a tick is enough for them.
  const midRound = new Set<number>();
  events.on("series", (id) => {
    if (isRoundOver(context, id)) rounds.ask({ kind: "series", id });
    else midRound.add(id);
  });

  for (const { ladderId, league } of db.select().from(ladderLeagues).all()) {
    events.emit("board", ladderId, league);
  }
  for (const { id } of db.select().from(series).where(eq(series.status, "running")).all()) {
    events.emit("series", id);
  }

  // Looking at the time, and not sleeping until it, copes with a suspended machine or a clock reset.
  const ticker = setInterval(() => {
    for (const chore of CHORES) {
      try {
        chore(context);
      } catch (error) {
        // A chore that found no room is still due at the next tick.
        if (!isDiskFull(error)) throw error;
      }
    }
    for (const id of midRound) rounds.ask({ kind: "series", id });
    midRound.clear();
  }, TICK_MS);

  return async () => {
    clearInterval(ticker);
    await Promise.all([ranks.stop(), rounds.stop()]);
  };
}
