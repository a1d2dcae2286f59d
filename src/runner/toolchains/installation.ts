import { realpathSync } from "node:fs";
import path from "node:path";
import type { Mount } from "../sandbox/mounts";
import { showing, versionsIn } from "./search";

/** A compiler that calls others which were installed with it, as conda's do. */
interface Installation {
  prefix: string;
  /** What its products need. */
  libraries: Mount[];
  /** What it needs itself. */
  tools: Mount[];
  /** Finds its own assembler and linker first. */
  PATH: string;
}

/** Only folders inside the prefix are shown, since the prefix itself might be someone's home. */
export function installationOf(program: string): Installation {
  const bin = path.dirname(realpathSync(program));
  const prefix = path.dirname(bin);
  const inPrefix = (...names: string[]): string[] => names.map((name) => path.join(prefix, name));
  const systemRoots = versionsIn(prefix).filter((folder) => folder.endsWith("-linux-gnu"));
  return {
    prefix,
    libraries: showing(...inPrefix("lib", "lib64")),
    tools: showing(bin, ...inPrefix("libexec", "include"), ...systemRoots),
    PATH: `${bin}:/usr/bin:/bin`,
  };
}
