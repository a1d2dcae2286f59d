import type { PackFiles } from "../packs/files";

/** A pack as it is being made from a game's `config` folder. */
export interface Draft {
  config: PackFiles;
  /** By their paths in the pack. */
  files: Map<string, string | Uint8Array>;
  /** What the person who imports it should know. */
  notes: Set<string>;
}
