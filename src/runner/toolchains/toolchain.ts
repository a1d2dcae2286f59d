import { listed } from "@/engine";
import type { ThreadSign } from "../clock/compilers";
import type { Mount } from "../sandbox/mounts";
import type { Source } from "../source";

/** Paths as a compiler or a bot sees them. Both start in a copy of the player's files. */
export interface Places {
  /** Holds the toolchain's `supportFiles`, and after the build, its product. */
  home: string;
  /** The one file that a build may make. */
  product: string;
  /** For files that need not last. */
  scratch: string;
  /** In a build, the home of the toolchain's `prebuild`, if it has been made. */
  prebuilt?: string;
}

export interface Invocation {
  command: string[];
  env?: Record<string, string>;
  /** How many threads the runtime starts with a stack as large as the memory limit. */
  fullStacks?: number;
}

/** A source as a compiler gets it. */
export interface Project extends Source {
  /** The entry, then the language's other files, but for tests and programs of their own. */
  codeFiles: string[];
}

export interface BuildSteps {
  /** Run in order, until one fails. */
  commands: string[][];
  env?: Record<string, string>;
  /** Fails the build with this log, and runs no command. */
  refusal?: string;
  /** Warnings of our own, for the end of the log. */
  notes?: string[];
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
  /** Those beyond the standard one, as in "numpy 1.24.2". */
  libraries?: string[];
  /** What a bot needs to see beyond /usr. */
  mounts: Mount[];
  /** What only the compiler needs to see. */
  buildMounts?: Mount[];
  /** Files of ours, by name. */
  supportFiles?: Record<string, string>;
  /** The name of the file that a build makes, if it does more than check the source. */
  product?: string;
  /** The threads that compile a running bot. They must start before its own code, and never end. */
  compilerThreads?: ThreadSign[];
  /** The one that this source's build would use, if any. */
  prebuild?(source: Source): Prebuild | undefined;
  /** Changes a source so that the compiler accepts it. The log keeps the entry's own name. */
  adapt?(source: Source): Source;
  build(project: Project, places: Places): BuildSteps;
  /**
   * For a bot that an earlier release accepted, and that must play on though `build` refuses it.
   * No new bot is built this way.
   */
  lenientBuild?(project: Project, places: Places): BuildSteps;
  /** Makes what the commands printed easier to read. */
  tidyLog?(log: string): string;
  /** The first thread's stack is as large as `memoryMb`. See `sandbox/limits.ts` for the others. */
  run(entry: string, places: Places, memoryMb: number): Invocation;
}

/** Its version with those of its libraries. */
export function describeToolchain({ version, libraries = [] }: Toolchain): string {
  return libraries.length > 0 ? `${version} with ${listed(libraries)}` : version;
}

/** Whether a garbage collector should save memory, though that costs it time. */
export function isTight(memoryMb: number): boolean {
  return memoryMb <= 128;
}

/** Runs the product itself, as compiled languages do. */
export function runProduct(_entry: string, { product }: Places): Invocation {
  return { command: [product] };
}
