import type { Statement } from "better-sqlite3";
import { at } from "@/engine";
import type { Fixture } from "../local/schedule";
import type { Database } from "./file";
import { keyOf, type Summary } from "./summary";

const PAGE_ROWS = 200;

/** A fixture, as a file knows it. */
export interface Booking {
  number: number;
  seed: string;
  /** Their keys. */
  bots: string[];
  seats: number[];
}

export interface Logged {
  number: number;
  summary: Summary;
}

interface Row {
  number: number;
  seed: string;
  bots: string;
  seats: string;
  summary: string;
}

interface Heading<Terms> {
  seed: string;
  /** What all the series' matches are played under. */
  terms: Terms;
}

function rowOf(number: number, { seed, bots, seats }: Fixture): Omit<Row, "summary"> {
  return { number, seed, bots: JSON.stringify(bots.map(keyOf)), seats: JSON.stringify(seats) };
}

/** The matches of one series in a league file: the league itself, a comparison or a tuning. */
export class MatchLog<Terms = unknown> {
  readonly #find: Statement<[object], string | null>;
  readonly #write: Statement<[object]>;

  private constructor(
    private readonly db: Database,
    private readonly series: number,
    readonly heading: Heading<Terms>,
  ) {
    this.#find = db
      .prepare<[object], string | null>(
        `select summary from matches
         where (series, number, seed, bots, seats) = (${series}, @number, @seed, @bots, @seats)`,
      )
      .pluck();
    this.#write = db.prepare(
      `replace into matches values (${series}, @number, @seed, @bots, @seats, @summary)`,
    );
  }

  /** The newest series with this key, and with this seed if one is given. */
  static find<Terms>(db: Database, key: string, seed?: string): MatchLog<Terms> | undefined {
    const row = db
      .prepare<unknown[], { id: number; seed: string; terms: string }>(
        "select * from series where key = ? and seed = coalesce(?, seed) order by id desc",
      )
      .get(key, seed);
    return row && new MatchLog(db, row.id, { seed: row.seed, terms: JSON.parse(row.terms) });
  }

  static start<Terms>(db: Database, key: string, heading: Heading<Terms>): MatchLog<Terms> {
    const { lastInsertRowid } = db
      .prepare("insert into series (key, seed, terms) values (?, ?, ?)")
      .run(key, heading.seed, JSON.stringify(heading.terms));
    return new MatchLog(db, Number(lastInsertRowid), heading);
  }

  /** Finds nothing if another match was played under that number. */
  summaryOf(number: number, fixture: Fixture): Summary | undefined {
    const json = this.#find.get(rowOf(number, fixture));
    return json ? JSON.parse(json) : undefined;
  }

  /** Without a summary, the match is booked: it waits in the file until it is played. */
  write(number: number, fixture: Fixture, summary?: Summary): void {
    this.#write.run({ ...rowOf(number, fixture), summary: summary && JSON.stringify(summary) });
  }

  /** It reads a page at a time, since nothing could be written while one query stayed open. */
  *played(order: "asc" | "desc" = "asc"): Generator<Logged> {
    const beyond = order === "asc" ? ">" : "<";
    let last = order === "asc" ? 0 : Number.MAX_SAFE_INTEGER;
    for (;;) {
      const page = `number ${beyond} ${last} order by number ${order} limit ${PAGE_ROWS}`;
      const rows = this.#rows(`summary is not null and ${page}`);
      for (const { number, summary } of rows) yield { number, summary: JSON.parse(summary) };
      if (rows.length < PAGE_ROWS) return;
      last = at(rows, PAGE_ROWS - 1).number;
    }
  }

  waiting(): Booking[] {
    return this.#rows("summary is null order by number").map((row) => ({
      number: row.number,
      seed: row.seed,
      bots: JSON.parse(row.bots),
      seats: JSON.parse(row.seats),
    }));
  }

  cancelWaiting(after = 0): void {
    const waiting = `series = ${this.series} and summary is null and number > ${after}`;
    this.db.exec(`delete from matches where ${waiting}`);
  }

  /** Cancels the bookings on seeds of which no match has been played. */
  cancelUnbegun(): void {
    this.db.exec(
      `delete from matches where series = ${this.series} and summary is null and seed not in
       (select seed from matches where series = ${this.series} and summary is not null)`,
    );
  }

  get lastNumber(): number {
    const query = `select coalesce(max(number), 0) from matches where series = ${this.series}`;
    return Number(this.db.prepare(query).pluck().get());
  }

  #rows(condition: string): Row[] {
    const query = `select * from matches where series = ${this.series} and ${condition}`;
    return this.db.prepare<[], Row>(query).all();
  }
}
