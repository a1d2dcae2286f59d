import path from "node:path";
import type { Store } from "@/server/context";
import { defaultDataFolder, openAsGuest, requireDatabase } from "@/server/data-folder";
import type { AdminOptions } from "./flags";

export function dataFolderOf({ data }: AdminOptions): string {
  return path.resolve(data ?? defaultDataFolder());
}

/** Works on the data folder's database, and makes one if there is none. */
export function withStore<Result>(options: AdminOptions, work: (store: Store) => Result): Result {
  const folder = openAsGuest(dataFolderOf(options));
  try {
    return work(folder);
  } finally {
    folder.close();
  }
}

/** For commands that would report all well on the new database of a mistyped folder. */
export function withExistingStore<Result>(
  options: AdminOptions,
  work: (store: Store) => Result,
): Result {
  requireDatabase(dataFolderOf(options));
  return withStore(options, work);
}
