import type { Dialect } from "@/stub/dialect";
import type { LanguageId } from "../source";
import type { Toolchain } from "../toolchains/toolchain";

/** What to look for in a file's text. */
interface Signs {
  /** Gives the language away in a file whose name does not, such as `bot.txt`. */
  language?: RegExp;
  /** Says that a program starts in this file. */
  main?: RegExp;
  /** Matches the path of the file that describes a project, such as `Cargo.toml`. */
  manifest?: RegExp;
  /** Says that a file is not code at all, though its name ends as if it were. */
  namesake?: RegExp;
  /** For a language whose programs need no main function, and so start in a file that none imports. */
  script?: {
    /** Global. Its first group holds the names of what is imported. */
    imports: RegExp;
    readsInput: RegExp;
  };
}

/** How to get a debugger into a bot. */
export interface Debugging {
  /** Opens a runtime's own debugging port, on loopback. */
  env?: Record<string, string>;
  advice(pid: number): string;
}

/** A sign in a bot's stderr, and what to tell its player then. */
export type Cause = [sign: RegExp, advice: string];

/** All that botladder knows of a language. */
export interface Language {
  id: LanguageId;
  /** The editor finds its grammar by this name. */
  name: string;
  /** In lower case and with the dot, the usual one first. */
  extensions: string[];
  /** The extensions of other code that its builds may read, such as headers. */
  alsoReads?: string[];
  /** The name under which a bot of one file is built. */
  defaultFile: string;
  /** Whether it believes a comment such as `# coding: latin-1`. */
  hasCodingLine?: boolean;
  signs: Signs;

  /** Looks for its tools on this machine. */
  find(): Promise<Toolchain | undefined>;
  /** How to get them. */
  advice: string;

  /** The time allowed for starting, in games where that is free. */
  startMs: number;
  /** Memory that the runtime itself needs, on top of a game's limit. */
  runtimeMb: number;

  /** Matches an error in a build log, with the groups `line` and `message`. */
  errorPattern?: string;
  /** Matches a build log or a crash that lacks a library. The first group that matched is its name. */
  missingLibrary?: RegExp;
  /** Its runtime's last words when the memory runs out, unless they are among the usual ones. */
  outOfMemory?: RegExp;
  /** Causes of a crash that are this language's own. */
  crashCauses?: Cause[];
  /** How to flush stdout, where a whole line can be held back. */
  flush?: string;
  /** What to try when the time runs out before a bot has read anything. */
  slowStart?: string;
  debugging?: Debugging;

  /** How to write a starter from a stub. */
  dialect?: Dialect;
}

export const NATIVE_DEBUGGING: Debugging = {
  advice: (pid) =>
    `Attach with: gdb -p ${pid}\nThis is the ladder's optimised build. To step through lines, build it for debugging and give the executable as the bot.`,
};

/** Parts of an `errorPattern`. A log names the bot's own file without a folder, and a library's with one. */
export const FILE = String.raw`[^\s/:"()]+`;
export const LINE = String.raw`(?<line>\d+)`;
export const MESSAGE = "(?<message>.+)";
