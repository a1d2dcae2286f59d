// Not in the engine's index: every house bot bundles that, and must not carry zod.
import { z } from "zod";
import { ALL_LEAGUES } from "./leagues";
import type { MatchRecord, PackLabel } from "./record";
import type { Replay } from "./replay";
import { MOST_POINTS } from "./reported-values";
import { FAULT_KINDS } from "./rules";
import { pictureSchema } from "./shapes/schema";
import { VALUE_LIMITS } from "./values";

const count = z.number().int();
const faultKind = z.enum(FAULT_KINDS);

const reply = z.union([
  z.object({ ms: z.number(), lines: z.array(z.string()) }),
  z.object({
    ms: z.number(),
    fault: z.object({
      kind: faultKind.exclude(["invalid"]),
      partial: z.string(),
      detail: z.string(),
    }),
  }),
]);

const ms = z.number().positive().optional();

export const packLabelSchema = z.object({
  hash: z.string().regex(/^[0-9a-f]{64}$/),
  name: z.string(),
  limits: z.object({
    firstAnswerMs: ms,
    answerMs: ms,
    matchMs: ms,
    startIsFree: z.boolean().optional(),
    memoryMb: count.positive(),
  }),
  scoreUnit: z.string().optional(),
  turnMs: ms,
}) satisfies z.ZodType<PackLabel>;

export const valuesSchema = z.record(z.string(), z.union([z.number(), z.string()]));

export const historiesSchema = z
  .array(
    z.object({
      key: z.string().max(VALUE_LIMITS.keyLength),
      points: z.array(z.tuple([count, z.number()])).max(MOST_POINTS),
    }),
  )
  .max(VALUE_LIMITS.keys);

const record = z.object({
  pack: packLabelSchema,
  steps: z.array(
    z.object({
      ask: z.array(z.object({ seat: count, input: z.string(), lines: count, limitMs: ms })),
      scores: z.array(z.number()).optional(),
      log: z.string().optional(),
      events: z.array(z.object({ seat: count.nullable(), text: z.string() })).optional(),
      draw: pictureSchema.optional(),
      view: z.string().optional(),
    }),
  ),
  drawingFlaw: z.string().optional(),
  map: valuesSchema.optional(),
  mapFlaw: z.string().optional(),
}) satisfies z.ZodType<MatchRecord>;

export const replaySchema = z.object({
  format: count,
  game: z.string(),
  rulesVersion: count,
  league: z.enum(ALL_LEAGUES),
  options: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])),
  seed: z.string(),
  result: z.object({
    scores: z.array(z.number()),
    ranks: z.array(count),
    faults: z.array(z.object({ kind: faultKind, turn: count, detail: z.string() }).nullable()),
    reason: z.string(),
    causes: z.array(z.string().nullable()).optional(),
    verdicts: z.array(z.string()).optional(),
  }),
  turns: z.array(z.array(reply.nullable())),
  record: record.optional(),
  players: z
    .array(
      z.object({
        name: z.string(),
        stderr: z.array(z.object({ turn: count, text: z.string() })).optional(),
        values: historiesSchema.optional(),
      }),
    )
    .optional(),
}) satisfies z.ZodType<Replay>;
