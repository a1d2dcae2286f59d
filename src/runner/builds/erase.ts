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
 * source. Each is out of the workers' reach as soon as `isKept` has answered, so no job can begin to
 * use it. One that can't be removed does not spare the rest.
 */
export async function eraseFromCache(
  cacheFolder: string,
  isKept: (hash: string) => boolean,
  onError: (error: unknown) => void,
): Promise<void> {
  if (!fs.existsSync(cacheFolder)) return;
  const drafts = new Set<string>();
  // A few names at a time, since a full cache has so many that all at once would hold up the site.
  for await (const { name } of await fs.promises.opendir(cacheFolder)) {
    const hash = sourceOf(name);
    if (hash ? isKept(hash) : !hasNoOwner(name)) continue;
    const file = path.join(cacheFolder, name);
    try {
      drafts.add(isDraft(name) ? file : setAside(file));
    } catch (error) {
      // A worker or another erasure may have taken it since it was listed.
      if (fs.existsSync(file)) onError(error);
    }
  }
  // One at a time, since the site reads its files on the same few threads.
  for (const draft of drafts) {
    await fs.promises.rm(draft, { recursive: true, force: true }).catch(onError);
  }
}
