import { isDeepStrictEqual } from "node:util";
import { eq, not, sql } from "drizzle-orm";
import { type Game, openReplay, type Replay } from "@/engine";
import { messageOf } from "@/runner/errors";
import { hashOfFiles, programOf } from "@/runner/source";
import type { Store } from "../context";
import { damageIn, existing } from "../database/database";
import { IS_DISCARDED, matches, packs, replays, sources } from "../database/schema";
import { storedFiles } from "../games/packs";
import { findMatch } from "../matches/records";
import { unpack } from "../matches/replays";
import { loadSource } from "../submissions/sources";
import { checkRatings, type Report } from "./check-ratings";

/** How many replays and sources are read, unless all are. */
const SAMPLE = 200;

/** One wrong result changes every rating after it, and the first few differences show the cause. */
const DIFFERENCES_KEPT = 20;

export interface CheckResult {
  ok: boolean;
  ratedMatches: number;
  replays: number;
  sources: number;
  differenceCount: number;
  /** The first of them. */
  differences: string[];
}

/** Checks one snapshot of the database, so a running server can't cause a false alarm. */
export function checkData(store: Store, games: readonly Game[], isAll: boolean): CheckResult {
  const counts = { ratedMatches: 0, replays: 0, sources: 0, differenceCount: 0 };
  const differences: string[] = [];
  const report: Report = (difference) => {
    counts.differenceCount += 1;
    if (differences.length < DIFFERENCES_KEPT) differences.push(difference);
  };
  const limit = isAll ? Number.MAX_SAFE_INTEGER : SAMPLE;
  const check = store.db.$client.transaction(() => {
    for (const damage of damageIn(store.db)) report(damage);
    counts.ratedMatches = checkRatings(store, report);
    counts.replays = checkReplays(store, games, limit, report);
    counts.sources = checkSources(store, limit, report);
    checkPacks(store, report);
  });
  try {
    check.deferred();
  } catch (error) {
    report(`The database can't be read to its end: ${messageOf(error)}`);
  }
  return { ok: counts.differenceCount === 0, ...counts, differences };
}

function checkReplays(store: Store, games: readonly Game[], limit: number, report: Report): number {
  const sample = store.db
    .select({ id: matches.id })
    .from(matches)
    .where(eq(matches.status, "played"))
    .orderBy(sql`random()`)
    .limit(limit)
    .all();
  for (const { id } of sample) {
    const flaw = replayFlaw(store, games, id);
    if (flaw) report(`Match ${id}: ${flaw}`);
  }
  return sample.length;
}

function replayFlaw(store: Store, games: readonly Game[], id: number): string | undefined {
  const row = store.db.select().from(replays).where(eq(replays.matchId, id)).get();
  if (!row) return "Its replay is missing.";
  const { outcome, seed, league } = existing(findMatch(store, id));
  try {
    const replay = unpack<Replay>(row.data);
    const opened = openReplay(replay, games);
    if (!opened.ok) return opened.message;
    if (replay.seed !== seed || replay.league !== league) return "Its replay is of another match.";
    return isDeepStrictEqual(replay.result, outcome)
      ? undefined
      : "Its result is not its replay's.";
  } catch (error) {
    return `Its replay can't be read: ${messageOf(error)}`;
  }
}

function checkSources(store: Store, limit: number, report: Report): number {
  const sample = store.db
    .select()
    .from(sources)
    .where(not(IS_DISCARDED))
    .orderBy(sql`random()`)
    .limit(limit)
    .all();
  for (const { hash } of sample) {
    const { hash: actual } = programOf(existing(loadSource(store, hash)));
    if (actual !== hash) report(`The source ${hash} is not as it was submitted.`);
  }
  return sample.length;
}

function checkPacks(store: Store, report: Report): void {
  for (const { game, version, hash } of store.db.select().from(packs).all()) {
    const { paths, read } = storedFiles(store, hash);
    const actual = hashOfFiles(paths.map((path) => ({ path, content: read(path) })));
    if (actual !== hash) report(`Version ${version} of the game ${game} is not as it was added.`);
  }
}
