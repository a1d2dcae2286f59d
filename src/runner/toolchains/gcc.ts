import { realpathSync } from "node:fs";
import path from "node:path";
import type { Mount } from "../sandbox/mounts";
import type { Source } from "../source";
import { asArgument, programFiles, textOf } from "./files";
import { firstUsable, isAtLeast, outputOf, showing } from "./search";
import { type Prebuild, type Recipe, runProduct, type Toolchain } from "./toolchain";

/** Many bots never flush, since on CodinGame each line goes out by itself. */
const LINE_BUFFERING = `#include <stdio.h>
__attribute__((constructor(101))) static void buffer_lines(void) {
  setvbuf(stdout, NULL, _IOLBF, 1 << 16);
}
`;

/** Warnings are off so that they can't crowd the errors out of the log. */
const COMMON_FLAGS = ["-O2", "-pipe", "-pthread", "-w", "-fmax-errors=20", "-I."];

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm;

interface Gcc {
  program: string;
  version: string;
  libraries: Mount[];
  tools: Mount[];
}

export function findGcc(name: "gcc" | "g++"): Promise<Gcc | undefined> {
  return firstUsable(name, async (found) => {
    const version = await outputOf(found, "-dumpfullversion", "-dumpversion");
    if (!isAtLeast(version, "10")) return undefined;
    // A link may lead to a wrapper such as ccache, which is no use under its own name.
    const program = realpathSync(found);
    if (!/gcc|g\+\+|clang/.test(path.basename(program))) return undefined;
    const prefix = path.dirname(path.dirname(program));
    const target = await outputOf(found, "-dumpmachine");
    const inPrefix = (...names: string[]): Mount[] =>
      showing(...names.map((name) => path.join(prefix, name)));
    const tools = inPrefix("bin", "lib", "lib64", "libexec", "include", target);
    return { program, version, libraries: inPrefix("lib", "lib64"), tools };
  });
}

/** A file that another includes is already compiled as part of that one. */
function unitsOf(source: Source): string[] {
  const included = new Set(
    source.files.flatMap(({ content }) =>
      [...textOf(content).matchAll(INCLUDE)].map(([, name = ""]) => path.basename(name)),
    ),
  );
  return programFiles(source).filter(
    (file) => file === source.entry || !included.has(path.basename(file)),
  );
}

const DIALECTS = {
  c: { driver: "gcc", flags: ["-std=gnu17", "-x", "c"] },
  cpp: { driver: "g++", flags: ["-std=gnu++20", "-x", "c++"] },
} as const;

const ALL_HEADERS = "bits/stdc++.h";

/**
 * Reading the whole standard library is most of a small bot's build. gcc takes the precompiled form
 * only where that changes nothing, and otherwise goes on through the header beside it.
 */
function precompiledHeaders(gcc: Gcc, base: Omit<Toolchain, "build">): Prebuild {
  const content = Buffer.from(`#include <${ALL_HEADERS}>\n`);
  const flags = [...COMMON_FLAGS, ...DIALECTS.cpp.flags, "-x", "c++-header", "-c"];
  return {
    isOptional: true,
    source: { language: "cpp", entry: "all.h", files: [{ path: "all.h", content }] },
    toolchain: {
      ...base,
      supportFiles: { [ALL_HEADERS]: `#include_next <${ALL_HEADERS}>\n` },
      product: `${ALL_HEADERS}.gch`,
      build: ({ entry }, { product }) => ({
        commands: [
          ["mkdir", path.dirname(product)],
          [gcc.program, ...flags, entry, "-o", product],
        ],
      }),
    },
  };
}

async function findToolchain(language: keyof typeof DIALECTS): Promise<Toolchain | undefined> {
  const { driver, flags } = DIALECTS[language];
  const gcc = await findGcc(driver);
  if (!gcc) return undefined;
  const base = {
    version: `${driver} ${gcc.version}`,
    mounts: gcc.libraries,
    buildMounts: gcc.tools,
    run: runProduct,
  };
  const wantsAllHeaders = ({ files }: Source): boolean =>
    language === "cpp" && files.some(({ content }) => textOf(content).includes(ALL_HEADERS));
  return {
    ...base,
    supportFiles: { "line-buffering.c": LINE_BUFFERING },
    product: "bot",
    prebuild: (source) => (wantsAllHeaders(source) ? precompiledHeaders(gcc, base) : undefined),
    build: (source, { home, product, prebuilt }) => {
      const options = [...COMMON_FLAGS, ...(prebuilt ? ["-isystem", prebuilt] : []), ...flags];
      const units = [...unitsOf(source).map(asArgument), `${home}/line-buffering.c`];
      return { commands: [[gcc.program, ...options, ...units, "-o", product, "-lm"]] };
    },
  };
}

export const c: Recipe = {
  startMs: 10,
  runtimeMb: 0,
  advice: "Install gcc 10 or later. On Debian or Ubuntu: sudo apt-get install gcc",
  find: () => findToolchain("c"),
};

export const cpp: Recipe = {
  startMs: 10,
  runtimeMb: 0,
  flush: "std::cout << std::endl",
  advice: "Install g++ 10 or later. On Debian or Ubuntu: sudo apt-get install g++",
  find: () => findToolchain("cpp"),
};
