import path from "node:path";
import { z } from "zod";
import { ALL_LEAGUES, isAbove, MOST_SEATS } from "@/engine";
import { onlyFields, parseFields } from "@/engine/field-errors";
import { messageOf } from "@/runner/errors";
import { HIGHEST_LEVEL, REFEREE_LIMITS } from "@/runner/referees/limits";
import { BadPack, type PackFiles, textOf } from "./files";

export const GAME_JSON = "game.json";

const MOST_OPTIONS = 50;

function oneLine(longest: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1)
    .max(longest)
    .regex(/^\P{Cc}*$/u, "must be one line of text");
}

const file = z
  .string()
  .max(255)
  .transform((name) =>
    path.posix.normalize(name.replaceAll("\\", "/")).replace(/\/$/, "").normalize(),
  );

const ms = z.int().min(1).max(REFEREE_LIMITS.answerMs);

const limits = onlyFields({
  firstAnswerMs: ms.optional(),
  answerMs: ms.optional(),
  matchMs: z.int().min(1).max(600_000).optional(),
  memoryMb: z.int().min(16).max(4096).optional(),
});

const optionValue = z.union(
  [z.number(), z.string().max(10_000), z.boolean()],
  "must be a number, text, true or false",
);

const league = onlyFields({
  id: z.enum(ALL_LEAGUES),
  boss: file.optional(),
  options: z
    .record(z.string().max(100), optionValue)
    .refine((all) => Object.keys(all).length <= MOST_OPTIONS, `must have at most ${MOST_OPTIONS}`)
    .optional(),
  limits: limits.optional(),
  news: oneLine(1000).optional(),
  level: z.int().min(1).max(HIGHEST_LEVEL).optional(),
  stub: file.optional(),
});

function isRising(leagues: z.output<typeof league>[]): boolean {
  return leagues.every(({ id }, index) =>
    leagues.slice(0, index).every((low) => isAbove(id, low.id)),
  );
}

const SEAT_COUNT = `must be a whole number from 1 to ${MOST_SEATS}`;

const gameJson = onlyFields({
  id: z
    .string()
    .regex(
      /^(?=.{1,40}$)[a-z0-9]+(-[a-z0-9]+)*$/,
      'must be up to 40 small letters, digits and hyphens, such as "last-pebble"',
    ),
  name: oneLine(60).optional(),
  tagline: oneLine(200).optional(),
  seats: z
    .array(z.int(SEAT_COUNT).min(1).max(MOST_SEATS), {
      error: `must be a list of seat counts from 1 to ${MOST_SEATS}, such as [2, 3]`,
    })
    .min(1),
  referee: z.union(
    [file, onlyFields({ codingame: file })],
    'must be the path of a file or folder, or {"codingame": "referee.jar"}',
  ),
  limits: limits.optional(),
  leagues: z
    .array(league)
    .min(1)
    .refine(isRising, `must rise, with none twice: ${ALL_LEAGUES.join(", ")}`)
    .default([{ id: "bronze" }]),
  bots: z
    .record(
      z.string(),
      onlyFields({ description: oneLine(200).optional(), league: z.enum(ALL_LEAGUES).optional() }),
    )
    .default({}),
  scoreUnit: oneLine(20).optional(),
  turnMs: z.int().min(20).max(5000).optional(),
});

export type GameJson = z.output<typeof gameJson>;

export function badField(field: string, problem: string): BadPack {
  return new BadPack(`${GAME_JSON}: "${field}" ${problem}`);
}

export function readGameJson(files: PackFiles): GameJson {
  const text = textOf(files, GAME_JSON);
  if (text === undefined) {
    throw new BadPack(
      `It has no ${GAME_JSON}. \`botladder game init\` writes a pack to start from.`,
    );
  }
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const problem = messageOf(error).replace(
      / in JSON at position (\d+).*/,
      (_, position) => ` on line ${text.slice(0, Number(position)).split("\n").length}.`,
    );
    throw new BadPack(`${GAME_JSON} is not valid JSON: ${problem}`);
  }
  const parsed = parseFields(gameJson, json);
  if (!parsed.ok) throw new BadPack(`${GAME_JSON}: ${parsed.message}`);
  return parsed.value;
}
