import { eq } from "drizzle-orm";
import type { Logger } from "pino";
import { messageOf } from "@/runner/errors";
import { Analyst } from "./analysis/analyst";
import { closeContest, contestsToClose, openDueLeagues } from "./contests/calendar";
import { settleAbsences } from "./contests/participation";
import { type Database, existing, inTransaction } from "./database/database";
import { ladderLeagues, series } from "./database/schema";
import { takeOverCheckpoints } from "./database/write-ahead-log";
import { isRoundOver } from "./matches/records";
import { followMachines } from "./offered-languages";
import { sweep } from "./operating/retention";
import type { QueryContext } from "./queries/context";
import { applyStep, findSeries } from "./series/series";
import { shredDiscarded } from "./submissions/shredding";

const TICK_MS = 1000;

/** Workers wait on a series' next round, while rank ranges can take a tenth of a core at leisure. */
const PACES = { series: { restMs: 10, restRatio: 1 }, ranks: { restMs: 200, restRatio: 9 } };

function loggingOnce(log: Logger): (error: unknown) => void {
  const logged = new Set<string>();
  return (error) => {
    if (!logged.has(messageOf(error))) log.error({ err: error }, "A chore failed");
    logged.add(messageOf(error));
  };
}

/** A chore that fails is due again at the next tick, and holds up no other. */
function forgiving(noteFailure: (error: unknown) => void): (chore: () => void) => void {
  return (chore) => {
    try {
      chore();
    } catch (error) {
      noteFailure(error);
    }
  };
}

/** It changes when another process writes, as `admin add-game` does, which may bring work. */
function versionOfData(db: Database): unknown {
  return db.$client.pragma("data_version", { simple: true });
}

/** Gives a chore that erases builds when sources have gone. One pass over the cache serves many. */
function buildEraser({ events, eraseBuilds }: QueryContext): () => void {
  let isDue = false;
  let isBusy = false;
  events.on("erased", () => {
    isDue = true;
  });
  return () => {
    if (!isDue || isBusy) return;
    [isDue, isBusy] = [false, true];
    void eraseBuilds().finally(() => {
      isBusy = false;
    });
  };
}

/** Starts the work that no request asks for, and gives the function that stops it. */
export function startBackground(context: QueryContext, log: Logger): () => Promise<void> {
  const { db, events, rankRanges } = context;
  const ranks = new Analyst<"ranks">(
    db.$client.name,
    PACES.ranks,
    log,
    ({ ladderId, league }, ranges) => rankRanges.update(ladderId, league, ranges),
  );
  const rounds = new Analyst<"series">(db.$client.name, PACES.series, log, ({ id }, step) =>
    inTransaction(db, () => {
      applyStep(context, id, step);
      if (step.next) settleAbsences(context, existing(findSeries(context, id)));
    }),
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
  const noteFailure = loggingOnce(log);
  const attempt = forgiving(noteFailure);
  for (const row of db.select().from(series).where(eq(series.status, "running")).all()) {
    attempt(() => settleAbsences(context, row));
    events.emit("series", row.id);
  }
  let dataVersion = versionOfData(db);
  const noticeGuests = (): void => {
    if (versionOfData(db) !== dataVersion) events.emit("work");
    dataVersion = versionOfData(db);
  };
  const reviewLanguages = followMachines(context, log);
  const eraseDueBuilds = buildEraser(context);
  const doChores = (): void => {
    attempt(noticeGuests);
    attempt(reviewLanguages);
    attempt(() => openDueLeagues(context));
    for (const contest of contestsToClose(context)) attempt(() => closeContest(context, contest));
    attempt(() => sweep(context));
    attempt(eraseDueBuilds);
  };
  doChores();

  const checkpoint = takeOverCheckpoints(db);
  let lastCheckpoint = Promise.resolve();
  let shredding = Promise.resolve();

  // Looking at the time, and not sleeping until it, copes with a suspended machine or a clock reset.
  const ticker = setInterval(() => {
    doChores();
    lastCheckpoint = checkpoint().catch(noteFailure);
    shredding = shredding.then(() => shredDiscarded(context)).catch(noteFailure);
    for (const id of midRound) rounds.ask({ kind: "series", id });
    midRound.clear();
  }, TICK_MS);

  return async () => {
    clearInterval(ticker);
    await Promise.all([ranks.stop(), rounds.stop(), lastCheckpoint, shredding]);
  };
}
