// What travels through Redis is input: either side checks it before use.
import { z } from "zod";
import { ALL_LEAGUES, MOST_SEATS } from "@/engine";
import {
  historiesSchema,
  packLabelSchema,
  replaySchema,
  valuesSchema,
} from "@/engine/replay-schema";
import { hashesOf, type Job } from "@/runner/jobs";
import type { JobResult } from "../queue";

export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/);

/** Machines may differ in the languages that their settings files add. */
export const languageId = z.string().regex(/^[a-z]{1,20}$/);

/** Executables and commands have no place here: they would run a stranger's words on the host. */
const program = z.object({
  kind: z.literal("source"),
  hash: hashSchema,
  language: languageId,
});

export const jobSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("build"), program }),
  z.object({
    kind: z.literal("match"),
    game: z.string(),
    league: z.enum(ALL_LEAGUES),
    seed: z.string(),
    options: replaySchema.shape.options.optional(),
    rulesVersion: replaySchema.shape.rulesVersion.optional(),
    referee: z
      .object({ protocol: z.enum(["botladder", "codingame"]), program, pack: packLabelSchema })
      .optional(),
    programs: z.array(program).min(1).max(MOST_SEATS),
    noTimeout: z.boolean().optional(),
  }),
]) satisfies z.ZodType<Job>;

const cpuMs = z.number().nonnegative();

const reportedValues = z.object({
  playerData: valuesSchema,
  testData: valuesSchema,
  histories: historiesSchema,
  warning: z.string().optional(),
});

const answerSchema = z.discriminatedUnion("status", [
  z.object({ status: z.literal("built"), warnings: z.string().optional(), cpuMs }),
  z.object({ status: z.literal("rejected"), log: z.string(), cpuMs }),
  z.object({
    status: z.literal("played"),
    replay: replaySchema,
    stderr: z.array(z.array(z.object({ turn: z.number(), text: z.string() }))),
    reported: z.array(reportedValues).optional(),
    cpuMs,
  }),
  z.object({
    status: z.literal("failed"),
    message: z.string(),
    isReferees: z.boolean().optional(),
  }),
  z.object({ status: z.literal("needs-source"), hash: hashSchema }),
]) satisfies z.ZodType<Answer>;

/** What a worker gives back: a result, or word that it needs a source which Redis does not have. */
export type Answer = JobResult | { status: "needs-source"; hash: string };

export function isAnswerTo(job: Job, answer: unknown): answer is Answer {
  if (!z.validate(answerSchema, answer)) return false;
  if (answer.status === "failed") return true;
  if (answer.status === "needs-source") return hashesOf(job).includes(answer.hash);
  if (answer.status !== "played") return job.kind === "build";
  if (job.kind !== "match") return false;
  const { game, league, seed, result, rulesVersion } = answer.replay;
  if (rulesVersion !== (job.rulesVersion ?? rulesVersion)) return false;
  if (answer.replay.record?.pack.hash !== job.referee?.pack.hash) return false;
  const bySeat = [result.scores, result.ranks, result.faults, answer.stderr];
  const isWhole = [...bySeat, answer.reported ?? answer.stderr].every(
    ({ length }) => length === job.programs.length,
  );
  return isWhole && game === job.game && league === job.league && seed === job.seed;
}

/** Undefined for a missing key, for text that is not JSON, and for JSON of another shape. */
export function parseStored<Value>(
  schema: z.ZodType<Value>,
  text: string | null,
): Value | undefined {
  try {
    return schema.parse(JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}
