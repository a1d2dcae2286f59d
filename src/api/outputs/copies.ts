import { z } from "zod";
import type { CopyCheck, SideBySide } from "@/server/queries/copy-check";
import { count, instant, language, player } from "./common";
import { schemaOf } from "./schema-of";

const version = z
  .object({
    submissionId: count,
    player,
    reference: z.string().nullable(),
    version: count,
    language,
    createdAt: instant,
    contest: z.object({ ladder: z.string(), name: z.string() }),
  })
  .meta({ id: "ComparedVersion" });

const pair = z.object({
  a: version,
  b: version,
  similarity: z
    .number()
    .describe("How much of the smaller bot's own code is in the other, from 0 to 1."),
});

export const copyCheck = schemaOf<CopyCheck>()(
  z.object({
    status: z.enum(["not-run", "running", "done", "failed"]),
    startedAt: instant.nullable(),
    earlierContests: count,
    entrants: count,
    versions: count,
    skipped: count.describe("Older versions that were not read, as the check was at its limit."),
    cut: count.describe("Versions so large that only a part was read."),
    pairs: z.array(pair).describe("The most alike first, each with its two closest versions."),
  }),
);

const excerpt = z
  .object({
    path: z.string(),
    firstLine: count,
    lastLine: count,
    before: z.string().describe("The start of the first line, which does not match."),
    match: z.string(),
    after: z.string().describe("The rest of the last line."),
  })
  .meta({ id: "Excerpt" });

export const sideBySide = schemaOf<SideBySide>()(
  pair.extend({ passages: z.array(z.object({ a: excerpt, b: excerpt })) }),
);
