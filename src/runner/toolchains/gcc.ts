import { realpathSync } from "node:fs";
import path from "node:path";
import type { LanguageId } from "../language-ids";
import { LANGUAGES } from "../languages";
import type { Mount } from "../sandbox/mounts";
import type { Source } from "../source";
import { firstUsable, isAtLeast, outputOf, showing } from "./search";
import { asArgument, type Recipe, runProduct, type Toolchain, textOf } from "./toolchain";

/** Many bots never flush, since on CodinGame each line goes out by itself. */
const LINE_BUFFERING = `#include <stdio.h>
__attribute__((constructor(101))) static void buffer_lines(void) {
  setvbuf(stdout, NULL, _IOLBF, 1 << 16);
}
`;

/** Warnings are off so that they can't crowd the errors out of the log. */
const COMMON_FLAGS = ["-O2", "-pipe", "-pthread", "-w", "-fmax-errors=20", "-I."];

export interface Gcc {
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

/** The entry, and each other file of the language that is neither included nor a second program. */
function unitsOf({ language, entry, files }: Source): string[] {
  const texts = files.map(({ path, content }) => ({ path, text: textOf(content) }));
  const included = new Set(
    texts.flatMap(({ text }) =>
      [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm)].map((found) =>
        path.basename(found[1] ?? ""),
      ),
    ),
  );
  const others = texts.filter(
    (file) =>
      file.path !== entry &&
      LANGUAGES[language].extensions.includes(path.extname(file.path).toLowerCase()) &&
      !included.has(path.basename(file.path)) &&
      !/\b(?:int|void|signed|int32_t|auto)\s+main\s*\(/.test(file.text),
  );
  return [entry, ...others.map((file) => file.path)].map(asArgument);
}

const DIALECTS = {
  cpp: { driver: "g++", flags: ["-std=gnu++20", "-x", "c++"] },
} as const satisfies Partial<Record<LanguageId, unknown>>;

async function findToolchain(language: keyof typeof DIALECTS): Promise<Toolchain | undefined> {
  const { driver, flags } = DIALECTS[language];
  const gcc = await findGcc(driver);
  if (!gcc) return undefined;
  return {
    version: `${driver} ${gcc.version}`,
    mounts: gcc.libraries,
    buildMounts: gcc.tools,
    supportFiles: { "line-buffering.c": LINE_BUFFERING },
    product: "bot",
    build: (source, { home, product }) => {
      const units = [...unitsOf(source), `${home}/line-buffering.c`];
      return {
        commands: [[gcc.program, ...COMMON_FLAGS, ...flags, ...units, "-o", product, "-lm"]],
      };
    },
    run: runProduct,
  };
}

export const cpp: Recipe = {
  startMs: 10,
  runtimeMb: 0,
  flush: "std::cout << std::endl",
  advice: "Install g++ 10 or later. On Debian or Ubuntu: sudo apt-get install g++",
  find: () => findToolchain("cpp"),
};
