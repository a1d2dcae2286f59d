import type { Mount } from "../sandbox/mounts";
import type { Source } from "../source";

/** Paths as a compiler or a bot sees them. Both start in the folder of the player's files. */
export interface Places {
  /** Holds the toolchain's `supportFiles`, and after the build, its product. */
  home: string;
  /** The one file that a build may make. */
  product: string;
  /** The only folder that can be written to. */
  scratch: string;
  /** In a build, the home of the toolchain's `prebuild`, if it has been made. */
  prebuilt?: string;
}

export interface Invocation {
  command: string[];
  env?: Record<string, string>;
}

export interface BuildSteps {
  /** Run in order, until one fails. */
  commands: string[][];
  /**
   * Checks the files that the entry imports, where the commands read the entry alone. It can only
   * guess which of them the bot will reach, so its failure is an objection and not the build's end.
   */
  importCheck?: string[];
  env?: Record<string, string>;
}

/** A build of our own code, made once, whose product lets other builds skip some work. */
export interface Prebuild {
  source: Source;
  toolchain: Toolchain;
  /** Whether they can do without it. */
  isOptional?: boolean;
}

/** A language's tools, as they are installed on this machine. */
export interface Toolchain {
  version: string;
  /** What a bot needs to see beyond /usr. */
  mounts: Mount[];
  /** What only the compiler needs to see. */
  buildMounts?: Mount[];
  /** Files of ours, by name. */
  supportFiles?: Record<string, string>;
  /** The name of the file that a build makes, if it does more than check the source. */
  product?: string;
  /** The one that this source's build would use, if any. */
  prebuild?(source: Source): Prebuild | undefined;
  /** Adds to a source what the compiler needs in order to accept it. */
  adapt?(source: Source): Source;
  build(source: Source, places: Places): BuildSteps;
  run(entry: string, places: Places, memoryMb: number): Invocation;
}

export interface Recipe {
  /** The time allowed for starting, in games where that is free. */
  startMs: number;
  /** Memory that the runtime itself needs, on top of a game's limit. */
  runtimeMb: number;
  /** How to flush stdout, where a whole line can be held back. */
  flush?: string;
  /** How to get the tools. */
  advice: string;
  find(): Promise<Toolchain | undefined>;
}

/** Runs the product itself, as compiled languages do. */
export function runProduct(_entry: string, { product }: Places): Invocation {
  return { command: [product] };
}
