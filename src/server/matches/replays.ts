import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { and, eq } from "drizzle-orm";
import type { Replay, ReplayPlayer, StderrEntry } from "@/engine";
import type { PlayedMatch } from "@/runner/jobs";
import { findPlayer, maySeePrivate, type User } from "../accounts/players";
import type { Store } from "../context";
import { existing } from "../database/database";
import { placeholder, prepared } from "../database/prepared";
import { matches, replays, stderrLogs } from "../database/schema";
import { isMatchVisibleTo, noSuchMatch } from "../queries/visibility";
import { type Seat, seatsOf } from "./records";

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

const ROW = { matchId: placeholder("matchId"), data: placeholder("data") };
const insertReplay = prepared(({ db }) => db.insert(replays).values(ROW).prepare());
const insertStderr = prepared(({ db }) =>
  db
    .insert(stderrLogs)
    .values({ ...ROW, seat: placeholder("seat") })
    .prepare(),
);

export function storeReplay(store: Store, matchId: number, { replay, stderr }: PlayedMatch): void {
  insertReplay(store).run({ matchId, data: pack(replay) });
  for (const [seat, log] of stderr.entries()) {
    if (log.length > 0) insertStderr(store).run({ matchId, seat, data: pack(log) });
  }
}

/** The replay with its players' names, and the stderr of those bots that the user may see into. */
export function readReplay(store: Store, user: User | null, matchId: number): Replay {
  const row = store.db
    .select({ data: replays.data })
    .from(replays)
    .innerJoin(matches, eq(matches.id, replays.matchId))
    .where(and(eq(replays.matchId, matchId), isMatchVisibleTo(user)))
    .get();
  if (!row) throw noSuchMatch(matchId);
  const players = seatsOf(store, matchId).map((seat): ReplayPlayer => {
    const { name } = existing(findPlayer(store, seat.playerId));
    return maySeePrivate(user, seat.playerId) ? { name, stderr: stderrOf(store, seat) } : { name };
  });
  return { ...unpack<Replay>(row.data), players };
}

function stderrOf({ db }: Store, { matchId, seat }: Seat): StderrEntry[] {
  const isSeat = and(eq(stderrLogs.matchId, matchId), eq(stderrLogs.seat, seat));
  const row = db.select().from(stderrLogs).where(isSeat).get();
  return row ? unpack(row.data) : [];
}
