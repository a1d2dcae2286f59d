import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { and, eq, sql } from "drizzle-orm";
import type { Replay, StderrEntry, ValueHistory } from "@/engine";
import type { PlayedMatch } from "@/runner/jobs";
import type { Store } from "../context";
import { placeholder, prepared } from "../database/prepared";
import { replays, seats, stderrLogs } from "../database/schema";
import type { Seat } from "./records";

/** Higher qualities take many times as long, on the server's event loop, to save a little. */
const QUALITY = 5;

export function pack(value: object): Buffer {
  const text = JSON.stringify(value);
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: QUALITY,
    [constants.BROTLI_PARAM_SIZE_HINT]: text.length,
  };
  return brotliCompressSync(text, { params });
}

export function unpack<Value>(data: Buffer): Value {
  return JSON.parse(brotliDecompressSync(data).toString());
}

/** What only a bot's owner may see of a match. */
interface BotLog {
  stderr: StderrEntry[];
  values?: ValueHistory[];
}

/** Values are stored with the stderr that they came on, to be hidden and deleted with it. */
export type StoredLog = StderrEntry[] | BotLog;

export function logsToStore({ stderr, reported }: PlayedMatch): StoredLog[] {
  return stderr.map((entries, seat) => {
    const values = reported?.[seat]?.histories;
    return values?.length ? { stderr: entries, values } : entries;
  });
}

export function openLog(log: StoredLog): BotLog {
  return Array.isArray(log) ? { stderr: log } : log;
}

const ROW = { matchId: placeholder("matchId"), data: placeholder("data") };
const insertReplay = prepared(({ db }) => db.insert(replays).values(ROW).prepare());
const insertStderr = prepared(({ db }) =>
  db
    .insert(stderrLogs)
    .values({ ...ROW, seat: placeholder("seat") })
    .prepare(),
);

export function storeReplay(store: Store, matchId: number, played: PlayedMatch): void {
  insertReplay(store).run({ matchId, data: pack(played.replay) });
  for (const [seat, log] of logsToStore(played).entries()) {
    if (openLog(log).stderr.length > 0) insertStderr(store).run({ matchId, seat, data: pack(log) });
  }
}

export function loadReplay({ db }: Store, matchId: number): Replay | undefined {
  const row = db.select().from(replays).where(eq(replays.matchId, matchId)).get();
  return row && unpack(row.data);
}

export function eraseStderrOf({ db }: Store, playerId: number): void {
  const theirs = db
    .select({ matchId: seats.matchId, seat: seats.seat })
    .from(seats)
    .where(eq(seats.playerId, playerId));
  db.delete(stderrLogs).where(sql`(${stderrLogs.matchId}, ${stderrLogs.seat}) in ${theirs}`).run();
}

export function logOf({ db }: Store, { matchId, seat }: Pick<Seat, "matchId" | "seat">): BotLog {
  const isSeat = and(eq(stderrLogs.matchId, matchId), eq(stderrLogs.seat, seat));
  const row = db.select().from(stderrLogs).where(isSeat).get();
  return openLog(row ? unpack(row.data) : []);
}
