// What Ruby, PHP and Lua share: an interpreter that runs the player's files as they are.
import { realpathSync } from "node:fs";
import path from "node:path";
import type { Mount } from "../sandbox/mounts";
import type { Source } from "../source";
import { textOf } from "./files";
import { showing } from "./search";

/** An interpreter with the libraries that were installed beside it, and nothing else of its prefix. */
export function interpreterMounts(program: string): Mount[] {
  const prefix = path.join(realpathSync(program), "../..");
  if (prefix === "/usr") return [];
  return showing(program, path.join(prefix, "lib"), path.join(prefix, "lib64"), "/etc/ld.so.cache");
}

/**
 * The entry, and the files that it loads by name, however indirectly. Only these need be free of
 * mistakes, since a draft that lies beside them does no harm.
 *
 * The first group of `imports` is a name, and `placesOf` gives the paths where it is sought, in order.
 */
export function loadedFiles(
  { entry, files }: Source,
  imports: RegExp,
  placesOf: (name: string, importer: string) => string[],
): string[] {
  const contents = new Map(files.map((file) => [file.path, file.content]));
  const loaded = new Set([entry]);
  for (const importer of loaded) {
    const text = textOf(contents.get(importer) ?? new Uint8Array());
    for (const [, name = ""] of text.matchAll(imports)) {
      const found = placesOf(name, importer).find((place) => contents.has(place));
      if (found) loaded.add(found);
    }
  }
  return [...loaded];
}
