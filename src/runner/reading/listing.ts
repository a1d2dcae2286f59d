import { maxBy, quote, sum } from "@/engine";
import type { SourceFile } from "../source";
import { BadSource } from "./bad-source";
import {
  MAX_FILES,
  MAX_LISTED,
  MAX_PACK_BYTES,
  MAX_PATH_BYTES,
  MAX_UNPACKED_BYTES,
  megabytes,
} from "./limits";
import { type HasFile, isBotLitter, isLitter } from "./litter";

/** A file of a folder or archive, before it is read. */
export interface ListedFile {
  /** Relative, with `/` between folders. */
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

/** What is taken from a folder or archive. */
export interface ListingRules {
  /** For the files together, not counting litter. */
  mostBytes: number;
  isLitter(path: string, hasFile: HasFile): boolean;
}

export const BOT_RULES: ListingRules = { mostBytes: MAX_UNPACKED_BYTES, isLitter: isBotLitter };
export const PACK_RULES: ListingRules = { mostBytes: MAX_PACK_BYTES, isLitter };

export function checkListedCount(count: number): void {
  if (count <= MAX_LISTED) return;
  throw new BadSource(`There are far more files than the limit of ${MAX_FILES}.`);
}

export function checkFileCount(count: number): void {
  if (count <= MAX_FILES) return;
  throw new BadSource(`There are ${count} files, and the limit is ${MAX_FILES}.`);
}

export function refuseLink(path: string): never {
  throw new BadSource(`${quote(path)} is a link that does not lead to one of its own files.`);
}

/** Reads the files, but only after their names and sizes have passed every check. */
export async function readListed(
  listed: readonly ListedFile[],
  { mostBytes }: ListingRules,
): Promise<SourceFile[]> {
  if (listed.length === 0) throw new BadSource("There are no files in it.");
  checkFileCount(listed.length);
  if (sum(listed.map(({ size }) => size)) > mostBytes) {
    const largest = maxBy(listed, ({ size }) => size)?.path ?? "";
    throw new BadSource(
      `The files come to more than the limit of ${megabytes(mostBytes)}. ` +
        `The largest is ${quote(largest)}.`,
    );
  }
  // macOS stores an accent apart from its letter, where code that names the file has them joined.
  const named = listed.map((file) => ({ ...file, path: file.path.normalize("NFC") }));
  checkPaths(named.map(({ path }) => path));

  const files: SourceFile[] = [];
  for (const { path, read } of named) files.push({ path, content: await read() });
  return files.sort((a, b) => (a.path < b.path ? -1 : 1));
}

function checkPaths(paths: readonly string[]): void {
  for (const [index, path] of paths.entries()) {
    if (/\p{Cc}/u.test(path)) {
      throw new BadSource(`The name ${quote(path)} has a control character in it.`);
    }
    if (Buffer.byteLength(path) > MAX_PATH_BYTES) {
      throw new BadSource(`The path ${quote(path)} is over the limit of ${MAX_PATH_BYTES} bytes.`);
    }
    if (paths.indexOf(path) < index || paths.some((other) => other.startsWith(`${path}/`))) {
      throw new BadSource(`The name ${quote(path)} is used twice.`);
    }
  }
}
