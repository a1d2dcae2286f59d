import { accessSync, constants, createWriteStream, statSync } from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { stringify } from "csv-stringify";
import { CSV_OPTIONS } from "@/server/contests/csv";
import { UsageError } from "../errors";
import { prepareOutput } from "../local/output";
import { printable } from "../terminal";
import { factsOf } from "./facts";
import type { Logged } from "./log";

/** A bot may make up new names in every match. */
const MOST_COLUMNS = 1000;

export interface NamedMatch extends Logged {
  /** Of its bots. */
  names: readonly string[];
}

/** Fails at once, and not after the matches have been played. */
export function checkCsvFile({ csv, file }: { csv?: string; file?: string }): void {
  if (csv === undefined) return;
  prepareOutput("--csv", csv, "matches.csv");
  const stats = statSync(csv, { throwIfNoEntry: false });
  accessSync(stats ? csv : path.dirname(csv), constants.W_OK);
  // `--csv bot.c` is soon typed by one who takes the flag for a switch.
  if (stats?.isFile() && stats.size > 0 && !/\.csv$/i.test(csv)) {
    throw new UsageError(`${csv} exists and is not a .csv file, so --csv won't write over it.`);
  }
  if (file !== undefined && path.resolve(file) === path.resolve(csv)) {
    throw new UsageError("--csv would write over the league file. Give it another name.");
  }
}

function* rowsOf(matches: Iterable<NamedMatch>): Generator<Map<string, unknown>> {
  for (const { number, summary, names } of matches) {
    for (const [index, bot] of names.entries()) {
      const row = new Map<string, unknown>([
        ["match", number],
        ["bot", bot],
        ...factsOf(summary, names, index),
      ]);
      // As text, a negative seed would be marked as no formula.
      yield row.set("seed", BigInt(summary.seed));
    }
  }
}

/** Goes through the matches twice, first to learn the columns, so that none need stay in memory. */
export async function writeCsv(file: string, matches: () => Iterable<NamedMatch>): Promise<void> {
  const names = new Set(["match", "bot"]);
  for (const row of rowsOf(matches())) {
    for (const name of row.keys()) if (names.size <= MOST_COLUMNS) names.add(name);
  }
  const columns = [...names].slice(0, MOST_COLUMNS);
  function* lines(): Generator<unknown[]> {
    yield columns;
    for (const row of rowsOf(matches())) yield columns.map((name) => row.get(name));
  }
  await pipeline(lines, stringify(CSV_OPTIONS), createWriteStream(file));
  const cut = names.size > MOST_COLUMNS ? `, but for values past the first ${MOST_COLUMNS}` : "";
  console.error(printable(`The matches are in ${file}${cut}`));
}
