import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { and, eq } from "drizzle-orm";
import type { Replay, ReplayPlayer, StderrEntry } from "@/engine";
import type { PlayedMatch } from "@/runner/jobs";
import { findPlayer, maySeePrivate, type Reader } from "../accounts/players";
import type { Store } from "../context";
import { existing } from "../database/database";
import { matches, replays, stderrLogs } from "../database/schema";
import { isMatchVisibleTo, noSuchMatch } from "../ladder/visibility";
import { type Seat, seatsOf } from "./records";

/** Higher qualities take many times as long, on the server's event loop, to save a little. */
const COMPRESSION = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

export function pack(value: object): Buffer {
  return brotliCompressSync(JSON.stringify(value), COMPRESSION);
}

export function unpack<Value>(data: Buffer): Value {
  return JSON.parse(brotliDecompressSync(data).toString());
}

export function storeReplay({ db }: Store, matchId: number, { replay, stderr }: PlayedMatch): void {
  db.insert(replays)
    .values({ matchId, data: pack(replay) })
    .run();
  for (const [seat, log] of stderr.entries()) {
    if (log.length === 0) continue;
    db.insert(stderrLogs)
      .values({ matchId, seat, data: pack(log) })
      .run();
  }
}

/** The replay with its players' names, and the stderr of those bots that the reader may see into. */
export function readReplay(store: Store, reader: Reader | null, matchId: number): Replay {
  const row = store.db
    .select({ data: replays.data })
    .from(replays)
    .innerJoin(matches, eq(matches.id, replays.matchId))
    .where(and(eq(replays.matchId, matchId), isMatchVisibleTo(reader)))
    .get();
  if (!row) throw noSuchMatch(matchId);
  const players = seatsOf(store, matchId).map((seat): ReplayPlayer => {
    const { name } = existing(findPlayer(store, seat.playerId));
    return maySeePrivate(reader, seat.playerId)
      ? { name, stderr: stderrOf(store, seat) }
      : { name };
  });
  return { ...unpack<Replay>(row.data), players };
}

function stderrOf({ db }: Store, { matchId, seat }: Seat): StderrEntry[] {
  const isSeat = and(eq(stderrLogs.matchId, matchId), eq(stderrLogs.seat, seat));
  const row = db.select().from(stderrLogs).where(isSeat).get();
  return row ? unpack(row.data) : [];
}
