// gcc builds C and C++, and links for several other languages.
import { realpathSync } from "node:fs";
import path from "node:path";
import { THREAD_STACK_MB } from "../sandbox/limits";
import type { Mount } from "../sandbox/mounts";
import { includeFlags, macroFlags, withoutIncluded } from "./c-project";
import { asArgument } from "./files";
import { joinWarningsLast } from "./messages";
import { firstUsable, isAtLeast, outputOf, showing } from "./search";
import {
  type BuildSteps,
  type Places,
  type Project,
  runProduct,
  type Toolchain,
} from "./toolchain";

export const PRELUDE_FILE = "prelude.c";

/**
 * Linked into a bot. Many never flush, since on CodinGame each line goes out by itself. And the C
 * library would give every thread a stack as large as the first one's.
 */
export const PRELUDE = `#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <pthread.h>
#include <stdio.h>
__attribute__((constructor(101))) static void prepare_bot(void) {
  setvbuf(stdout, NULL, _IOLBF, 1 << 16);
#ifdef __linux__
  pthread_attr_t usual;
  pthread_attr_init(&usual);
  pthread_attr_setstacksize(&usual, ${THREAD_STACK_MB} << 20);
  pthread_setattr_default_np(&usual);
#endif
}
`;

export const COMMON_FLAGS = ["-O2", "-pipe", "-pthread", "-fmax-errors=20", "-I."];

/** Those that may explain a fault. */
export const WARNINGS = ["-Wall", "-Wno-unused", "-Wno-sign-compare", "-Wno-unknown-pragmas"];

export interface Gcc {
  program: string;
  version: string;
  /** What its products need. */
  libraries: Mount[];
  /** What it needs itself. */
  tools: Mount[];
}

export function findGcc(name: "gcc" | "g++" | "gdc"): Promise<Gcc | undefined> {
  return firstUsable(name, async (found) => {
    const version = await outputOf(found, "-dumpfullversion", "-dumpversion");
    if (!isAtLeast(version, "10")) return undefined;
    // A link may lead to a wrapper such as ccache, which is no use under its own name.
    const program = realpathSync(found);
    if (!/gcc|g\+\+|gdc|clang/.test(path.basename(program))) return undefined;
    const prefix = path.dirname(path.dirname(program));
    const target = await outputOf(found, "-dumpmachine");
    const inPrefix = (...names: string[]): Mount[] =>
      showing(...names.map((name) => path.join(prefix, name)));
    const tools = inPrefix("bin", "lib", "lib64", "libexec", "include", target);
    return { program, version, libraries: inPrefix("lib", "lib64"), tools };
  });
}

/** gcc's lines that lead up to a message, such as "In function" and "required from here". */
const LEAD_IN = /^In file included |^\S[^:]*(?::\d+)*: (?:In |At | +(?:recursively )?required )/;
const WARNING = /^\S.*: warning: /m;
const HEADLINE = /^\S.*: (?:warning|(?:fatal )?error): |^\S*\/ld: |^collect2: /;

/** Moves each warning, with the lines that belong to it, behind the errors. */
export function errorsFirst(log: string): string {
  const messages = [""];
  let hasHeadline = false;
  for (const line of log.split("\n")) {
    const isHeadline = HEADLINE.test(line);
    if (hasHeadline && (isHeadline || LEAD_IN.test(line))) {
      messages.push("");
      hasHeadline = false;
    }
    hasHeadline ||= isHeadline;
    messages[messages.length - 1] += `${line}\n`;
  }
  return joinWarningsLast(messages, WARNING);
}

/** What C and C++ have in common. */
export function gccToolchain(driver: string, gcc: Gcc): Omit<Toolchain, "build"> {
  return {
    version: `${driver} ${gcc.version}`,
    mounts: gcc.libraries,
    buildMounts: gcc.tools,
    supportFiles: { [PRELUDE_FILE]: PRELUDE },
    product: "bot",
    tidyLog: errorsFirst,
    run: runProduct,
  };
}

/** What a project's layout and manifest ask for. */
export function projectFlags(project: Project): string[] {
  return [...includeFlags(project), ...macroFlags(project)];
}

/**
 * `inputs` are files and the flags for them. Without `-no-pie` the heap lies beyond what an `int`
 * can point to, and old C often keeps a pointer in one.
 */
export function gccCommand(gcc: Gcc, inputs: string[], { home, product }: Places): string[] {
  const prelude = `${home}/${PRELUDE_FILE}`;
  return [gcc.program, ...COMMON_FLAGS, ...inputs, prelude, "-no-pie", "-o", product, "-lm"];
}

/** Builds every file with no warnings, and takes no notice of a manifest. */
export function plainBuild(
  gcc: Gcc,
  flags: string[],
): (project: Project, places: Places) => BuildSteps {
  return (project, places) => {
    const units = withoutIncluded(project, project.codeFiles).map(asArgument);
    return { commands: [gccCommand(gcc, ["-w", ...flags, ...units], places)] };
  };
}
