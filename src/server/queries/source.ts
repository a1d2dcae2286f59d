import { isUtf8 } from "node:buffer";
import { setImmediate as othersHaveRun } from "node:timers/promises";
import { MAX_SOURCE_BYTES } from "@/runner/reading/limits";
import type { LanguageId } from "@/runner/source";
import type { User } from "../accounts/players";
import type { Store } from "../context";
import { existing } from "../database/database";
import { Refusal } from "../refusal";
import { requireSource } from "../submissions/records";
import { listFiles, loadFile } from "../submissions/source-files";
import { findSource, isSourceStored } from "../submissions/sources";
import { seeSource } from "./visibility";

interface FileView {
  path: string;
  bytes: number;
  /** Null for a file that is not text, or that is omitted. */
  text: string | null;
  /** Set where a file is omitted for its size. */
  isTooLarge?: true;
}

export interface SourceView {
  language: LanguageId;
  entry: string;
  files: FileView[];
}

export function textOf(content: Buffer): string | null {
  return isUtf8(content) && !content.includes(0) ? new TextDecoder().decode(content) : null;
}

/** For how long a reader goes on before it lets pages be served. */
const STINT_MS = 5;

/** Gives a function that reads stored files between pages. It refuses one that is erased meanwhile. */
export function fileReader(store: Store): (hash: string, path: string) => Promise<Buffer> {
  let stintStart = performance.now();
  async function giveWay(): Promise<void> {
    if (performance.now() - stintStart < STINT_MS) return;
    await othersHaveRun();
    stintStart = performance.now();
  }
  return async (hash, path) => {
    await giveWay();
    if (!isSourceStored(store, hash)) {
      throw new Refusal("conflict", "A source was erased while it was being read. Try again.");
    }
    const content = loadFile(store, hash, path);
    // The caller goes over all of it once more.
    await giveWay();
    return content;
  };
}

export async function submissionSource(
  store: Store,
  user: User,
  id: number,
  omit?: "text" | "large",
): Promise<SourceView> {
  const bot = seeSource(store, user, id);
  requireSource(bot);
  const { hash, language, entry } = existing(findSource(store, bot.sourceHash));
  const listed = listFiles(store, hash).map((file) => ({ ...file, text: null }));
  const files: FileView[] = omit === "large" ? markTooLarge(listed, entry) : listed;
  const read = fileReader(store);
  for (const file of omit === "text" ? [] : files) {
    if (!file.isTooLarge) file.text = textOf(await read(hash, file.path));
  }
  return { language, entry, files };
}

/** Keeps as much as the editor holds, and a page can bear: the entry file, and then the smallest. */
function markTooLarge(files: FileView[], entry: string): FileView[] {
  let bytesSoFar = 0;
  return files
    .toSorted((a, b) => Number(b.path === entry) - Number(a.path === entry) || a.bytes - b.bytes)
    .map((file) => {
      if (bytesSoFar + file.bytes > MAX_SOURCE_BYTES) return { ...file, isTooLarge: true };
      bytesSoFar += file.bytes;
      return file;
    });
}
