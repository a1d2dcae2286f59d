import { readFileSync, statSync } from "node:fs";
import { z } from "zod";
import { quote } from "@/engine";
import type { PlayedFixture } from "@/ranking";
import { decodeText } from "@/runner/reading/text";
import { CommandError, UsageError } from "../errors";

const MOST_MEGABYTES = 64;
const MOST_ENTRANTS = 1000;
const LONGEST_NAME = 200;

const index = z.int().nonnegative();
const gameSchema = z.object({
  round: index,
  pairing: index,
  game: index,
  first: index,
  second: index,
  result: z.enum(["win", "draw", "loss"]),
});
const entrantSchema = z.object({
  player: z.string().max(LONGEST_NAME),
  isStruckOut: z.boolean().default(false),
});
/** The entries are checked one by one, so that the first fault ends the reading. */
const outlineSchema = z.object({
  entrants: z.array(z.unknown()).min(1).max(MOST_ENTRANTS),
  games: z.array(z.unknown()),
});

interface FinalLog {
  entrants: z.output<typeof entrantSchema>[];
  games: PlayedFixture[];
}

export function readFinalLog(file: string): FinalLog {
  const damaged = (cause: string): Error =>
    new CommandError(`${quote(file)} is not a sound log of a final: ${cause}.`);
  const check = <Value>(
    schema: z.ZodType<Value>,
    value: unknown,
    ...place: PropertyKey[]
  ): Value => {
    const { success, data, error } = schema.safeParse(value);
    if (success) return data;
    const [issue] = error.issues;
    const where = z.core.toDotPath([...place, ...(issue?.path ?? [])]) || "the top";
    throw damaged(`at ${where}, ${issue?.message.toLowerCase()}`);
  };

  const json = parseJson(readText(file));
  if (json === undefined) throw damaged("it is not JSON, or it is cut short");
  const outline = check(outlineSchema, json);
  const entrants = outline.entrants.map((one, n) => check(entrantSchema, one, "entrants", n));
  const games = outline.games.map((one, n) => check(gameSchema, one, "games", n));
  const contradiction = findContradiction(games, entrants.length);
  if (contradiction) throw damaged(contradiction);
  return { entrants, games };
}

function readText(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UsageError(`There is no file ${quote(file)}.`);
  if (stats.size > MOST_MEGABYTES * 1024 * 1024) {
    throw new CommandError(`${quote(file)} is larger than the limit of ${MOST_MEGABYTES} MB.`);
  }
  return decodeText(readFileSync(file)) ?? "";
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function findContradiction(games: readonly PlayedFixture[], entrants: number): string | undefined {
  const seen = new Set<string>();
  for (const [number, { round, pairing, game, first, second }] of games.entries()) {
    const match = `game ${game} of pairing ${pairing} in round ${round}`;
    // A match of more than two seats is in the log once for each pair.
    const key = `${match} ${Math.min(first, second)} ${Math.max(first, second)}`;
    if (seen.has(key)) return `games[${number}] repeats ${match}`;
    if (first === second) return `games[${number}] has entrant ${first} on both sides`;
    if (Math.max(first, second) >= entrants) {
      return `games[${number}] names entrant ${Math.max(first, second)}, but the last is ${entrants - 1}`;
    }
    seen.add(key);
  }
  return undefined;
}
