// A commit only appends to the log, and does not wait for the disk. All that waits is here, and none
// of it runs on the event loop.
import { open } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { offload } from "../offload";
import type { Database } from "./database";

/** The log's length, 128 MB, at which a commit copies it into the database, if nobody else has. */
const MOST_PAGES = 32_768;
/** A log that has to grow is slower to write, so it keeps the room for a large upload. */
const KEPT_LOG_BYTES = 32 * 2 ** 20;
const EMPTYING = { tries: 100, everyMs: 100 };

/** Resolves once every commit so far would survive a power cut. */
export async function syncCommits({ $client }: Database): Promise<void> {
  // Closing a file drops the process's locks on it, but SQLite holds none on this one.
  const log = await open(`${$client.name}-wal`, "r+");
  try {
    await log.sync();
  } finally {
    await log.close();
  }
}

/** Takes over the copying of the log into the database. Gives the function that does it, if it is due. */
export function takeOverCheckpoints({ $client }: Database): () => Promise<void> {
  $client.pragma(`wal_autocheckpoint = ${MOST_PAGES}`);
  $client.pragma(`journal_size_limit = ${KEPT_LOG_BYTES}`);
  const changes = $client.prepare<[], number>("select total_changes()").pluck();
  let copied: number | undefined;
  let copying: Promise<void> | undefined;
  async function copy(): Promise<void> {
    const made = changes.get();
    if (made === copied) return;
    if (await offload("checkpoint", { file: $client.name, mode: "PASSIVE" })) copied = made;
  }
  return () => {
    copying ??= copy().finally(() => {
      copying = undefined;
    });
    return copying;
  };
}

/** Empties the log, which holds earlier states of rows that have since been erased. */
export async function emptyWriteAheadLog({ $client: { name: file } }: Database): Promise<void> {
  for (let tries = 0; tries < EMPTYING.tries; tries++) {
    // The first does the copying, and unlike the second, lets the server write meanwhile.
    await offload("checkpoint", { file, mode: "PASSIVE" });
    if (await offload("checkpoint", { file, mode: "TRUNCATE" })) return;
    await sleep(EMPTYING.everyMs);
  }
}
