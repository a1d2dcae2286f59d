import { gunzipSync, gzipSync } from "node:zlib";
import type { Statement } from "better-sqlite3";
import type { Replay } from "@/engine";
import { MB } from "@/runner/reading/limits";
import type { Database } from "../lab/file";

const KEPT_BYTES = 256 * MB;
/** Finding the oldest goes through them all, so it is done only after this much has come. */
const TRIM_AFTER_BYTES = 16 * MB;

/** The replays of a league's newest matches. Older matches keep only their summaries. */
export class Replays {
  readonly #insert: Statement<[number, Buffer]>;
  #sinceTrim = Number.POSITIVE_INFINITY;

  constructor(
    private readonly db: Database,
    private readonly keptBytes = KEPT_BYTES,
  ) {
    this.#insert = db.prepare("replace into replays values (?, ?)");
  }

  save(number: number, replay: Replay): void {
    const gzip = gzipSync(JSON.stringify(replay), { level: 1 });
    this.#insert.run(number, gzip);
    this.#sinceTrim += gzip.length;
    if (this.#sinceTrim > Math.min(TRIM_AFTER_BYTES, this.keptBytes)) this.#trim();
  }

  has(number: number): boolean {
    return this.db.prepare("select 1 from replays where number = ?").get(number) !== undefined;
  }

  /** As JSON. */
  find(number: number): Buffer | undefined {
    const query = this.db.prepare<[number], Buffer>("select gzip from replays where number = ?");
    const gzip = query.pluck().get(number);
    return gzip && gunzipSync(gzip);
  }

  #trim(): void {
    this.#sinceTrim = 0;
    const newer = "select number, sum(length(gzip)) over (order by number desc) bytes from replays";
    this.db
      .prepare(
        `delete from replays where number <= (select max(number) from (${newer}) where bytes > ?)`,
      )
      .run(this.keptBytes);
  }
}
