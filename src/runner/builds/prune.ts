import fs from "node:fs";
import path from "node:path";
import { sum } from "@/engine";
import { draftName, isBuild, isDraft } from "./names";

const CACHE_BYTES = 2 * 2 ** 30;
const BLOCK_BYTES = 4096;
/** Another worker may still be using anything younger. */
const IN_USE_MS = 60 * 60_000;

export function markUsed(build: string): void {
  const now = new Date();
  fs.utimesSync(build, now, now);
}

function bytesOf(file: string): number {
  const stats = fs.lstatSync(file);
  if (!stats.isDirectory()) return Math.max(BLOCK_BYTES, stats.size);
  return BLOCK_BYTES + sum(fs.readdirSync(file).map((name) => bytesOf(path.join(file, name))));
}

/** Makes a draft of a build that is to be removed, so that no worker finds half of it. */
export function setAside(build: string): string {
  const draft = path.join(path.dirname(build), draftName(path.basename(build)));
  fs.renameSync(build, draft);
  return draft;
}

/** Removes drafts that a killed worker left, and the longest unused builds past the size limit. */
export function prune(cacheFolder: string, limitBytes = CACHE_BYTES): void {
  const entries = fs
    .readdirSync(cacheFolder)
    .filter((name) => isBuild(name) || isDraft(name))
    .map((name) => {
      const file = path.join(cacheFolder, name);
      return {
        file,
        isBuild: isBuild(name),
        ageMs: Date.now() - fs.statSync(file).mtimeMs,
      };
    })
    .sort((a, b) => a.ageMs - b.ageMs);
  let bytes = 0;
  for (const { file, isBuild, ageMs } of entries) {
    if (isBuild) bytes += bytesOf(file);
    if (ageMs > IN_USE_MS && (!isBuild || bytes > limitBytes)) {
      fs.rmSync(isBuild ? setAside(file) : file, { recursive: true, force: true });
    }
  }
}

let prunedAt = 0;

export function pruneNowAndThen(cacheFolder: string): void {
  if (Date.now() - prunedAt < IN_USE_MS) return;
  try {
    prune(cacheFolder);
    prunedAt = Date.now();
  } catch {
    // Another worker changed the cache under us. The next build tries again.
  }
}
