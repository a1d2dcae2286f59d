import { once } from "node:events";
import { realpathSync } from "node:fs";
import path from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { messageOf } from "@/runner/errors";
import { isLitter } from "@/runner/reading/litter";
import { pathOf } from "./joining";
import type { Session } from "./session";

/** A save may take several writes, or touch several files. */
const QUIET_MS = 300;

/** Tells the session of each save, until the function that this gives is called. */
export async function watchBots(
  session: Session,
  typed: readonly string[],
  signal: AbortSignal,
): Promise<() => Promise<unknown>> {
  const watchers = await Promise.all(
    typed.flatMap((text) => {
      const place = pathOf(text);
      return place === undefined ? [] : watchPlace(place, () => session.onSave(text, signal));
    }),
  );
  return () => Promise.all(watchers.map((watcher) => watcher.close()));
}

async function watchPlace(place: string, onSave: () => void): Promise<FSWatcher> {
  const root = realpathSync(place);
  // The folder above is watched, since compilers and some editors put a new file in the old one's place.
  const above = path.dirname(root);
  const watcher = watch(above, {
    ignoreInitial: true,
    // Whatever lies beside the bot is reached through `..`, which counts as litter.
    ignored: (file) => file !== above && isLitter(path.relative(root, file)),
  });
  let timer: NodeJS.Timeout | undefined;
  watcher.on("all", () => {
    clearTimeout(timer);
    timer = setTimeout(() => watcher.closed || onSave(), QUIET_MS);
  });
  await once(watcher, "ready");
  watcher.on("error", (error) => console.error(`${place} can't be watched: ${messageOf(error)}`));
  // It may have been saved since it was read, as while it was being built.
  onSave();
  return watcher;
}
