// Not in the engine's index: every house bot bundles that, and must not carry zod.
import { z } from "zod";
import { LEAGUES } from "./leagues";
import type { Replay } from "./replay";
import { FAULT_KINDS } from "./rules";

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

export const replaySchema = z.object({
  format: count,
  game: z.string(),
  rulesVersion: count,
  league: z.enum(LEAGUES),
  options: z.record(z.string(), z.union([z.number(), z.string()])),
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
  players: z
    .array(
      z.object({
        name: z.string(),
        stderr: z.array(z.object({ turn: count, text: z.string() })).optional(),
      }),
    )
    .optional(),
}) satisfies z.ZodType<Replay>;
