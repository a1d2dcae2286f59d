import fs from "node:fs";
import type { z } from "zod";
import { CommandError } from "../errors";

const MOST_FILE_BYTES = 64 * 1024;

/** The text's value, if it is JSON of this shape. */
export function parseJson<Value>(text: string, shape: z.ZodType<Value>): Value | undefined {
  try {
    return shape.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Reads a small file of settings, if it exists. `advice` says how to mend a damaged one. */
export function readJsonFile<Value>(
  file: string,
  shape: z.ZodType<Value>,
  advice: string,
): Value | undefined {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  const isSmallFile = stats.isFile() && stats.size <= MOST_FILE_BYTES;
  const value = isSmallFile ? parseJson(fs.readFileSync(file, "utf8"), shape) : undefined;
  if (value === undefined) throw new CommandError(`${file} is damaged. ${advice}`);
  return value;
}
