import { kitOfBuiltIn } from "@/catalogue/built-in";
import type { Catalogue, GameKit } from "@/catalogue/kit";
import { assetOf } from "@/catalogue/packs/assets";
import { kitOfPack, type PackKit } from "@/catalogue/packs/pack-kit";
import { type Game, lowestLeague } from "@/engine";
import type { Store } from "../context";
import { findPack, packIds, storedFiles } from "./packs";

/** The built-in games and the stored packs. It asks the database each time: `admin` may add one. */
export function openCatalogue(store: Store, builtIns: readonly Game[]): Catalogue {
  const opened = new Map<string, PackKit>();

  function find(id: string, version?: number | null): GameKit | undefined {
    const builtIn = builtIns.find((game) => game.id === id);
    if (builtIn) return kitOfBuiltIn(builtIn, version ?? undefined);
    const pack = findPack(store, id, version);
    if (!pack) return undefined;
    const key = `${pack.hash} ${pack.version}`;
    const kit = opened.get(key) ?? kitOfPack(storedFiles(store, pack.hash), pack.version);
    opened.set(key, kit);
    return kit;
  }

  return {
    find,
    all: () => [...builtIns.map(({ id }) => id), ...packIds(store)].flatMap((id) => find(id) ?? []),
    withReferee: (hash) =>
      [...opened.values()].find(
        (kit) => kit.jobFor(lowestLeague(kit)).referee?.program.hash === hash,
      ),
    async asset(hash, file, origin) {
      const files = storedFiles(store, hash);
      return files.paths.length > 0 ? assetOf(files, file, origin) : undefined;
    },
  };
}
