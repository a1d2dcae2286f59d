import type { Redis } from "ioredis";
import { z } from "zod";
import { MAX_FILES } from "@/runner/reading/limits";
import { programOf, type Source } from "@/runner/source";
import type { IsKept } from "../queue";
import { sourceKey, sweepKeys } from "./keys";
import { languageId, parseStored } from "./messages";

/** Workers keep their builds, so a source is wanted seldom, and a deleted one must not linger. */
const KEPT_SECONDS = 10 * 60;

const fileSchema = z.object({
  path: z.string(),
  content: z.string().transform((text) => Buffer.from(text, "base64")),
});

const sourceSchema = z
  .object({
    language: languageId,
    entry: z.string(),
    files: z.array(fileSchema).max(MAX_FILES),
  })
  .refine(({ entry, files }) => files.some(({ path }) => path === entry));

export async function putSource(
  redis: Redis,
  run: string,
  hash: string,
  source: Source,
): Promise<void> {
  const files = source.files.map(({ path, content }) => {
    return { path, content: Buffer.from(content).toString("base64") };
  });
  await redis.set(sourceKey(run, hash), JSON.stringify({ ...source, files }), "EX", KEPT_SECONDS);
}

export function eraseSources(redis: Redis, run: string, isKept: IsKept): Promise<void> {
  return sweepKeys(redis, sourceKey(run, ""), (hash) => !isKept(hash));
}

/** A source that does not fit its hash counts as missing, or it would poison the build cache. */
export async function getSource(
  redis: Redis,
  run: string,
  hash: string,
): Promise<Source | undefined> {
  const source = parseStored(sourceSchema, await redis.get(sourceKey(run, hash)));
  return source && programOf(source).hash === hash ? source : undefined;
}
