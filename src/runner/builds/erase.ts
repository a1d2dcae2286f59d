import fs from "node:fs";
import path from "node:path";
import { hasNoOwner, isDraft, sourceOf } from "./names";
import { setAside } from "./prune";

function namesIn(cacheFolder: string): string[] {
  return fs.existsSync(cacheFolder) ? fs.readdirSync(cacheFolder) : [];
}

/** The hashes of the sources that have a build or a draft in the cache. */
export function sourcesIn(cacheFolder: string): string[] {
  return namesIn(cacheFolder).flatMap((name) => sourceOf(name) ?? []);
}

/**
 * Removes the builds and drafts of sources that are not kept, and those that don't name their
 * source. All are out of the workers' reach before it first waits, so no job can begin to use one
 * after `isKept` has answered. One that can't be removed does not spare the rest.
 */
export async function eraseFromCache(
  cacheFolder: string,
  isKept: (hash: string) => boolean,
  onError: (error: unknown) => void,
): Promise<void> {
  const unwanted = namesIn(cacheFolder).filter((name) => {
    const hash = sourceOf(name);
    return hash ? !isKept(hash) : hasNoOwner(name);
  });
  const drafts = unwanted.flatMap((name) => {
    const file = path.join(cacheFolder, name);
    try {
      return isDraft(name) ? file : setAside(file);
    } catch (error) {
      onError(error);
      return [];
    }
  });
  // One at a time, since the site reads its files on the same few threads.
  for (const draft of drafts) {
    await fs.promises.rm(draft, { recursive: true, force: true }).catch(onError);
  }
}
