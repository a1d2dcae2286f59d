// Node.js and esbuild, which JavaScript and TypeScript share.
import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { FILE, type Language, LINE, MESSAGE } from "../languages/language";
import { PACKAGE_ROOT } from "../package-root";
import { entryText, lineAt, textsOf } from "./files";
import { NODE_PRELUDE } from "./node-prelude";
import { showing } from "./search";
import type { Invocation, Places, Project, Toolchain } from "./toolchain";

const NODE = realpathSync(process.execPath);

export const RUNTIME = {
  version: `Node.js ${process.versions.node}`,
  // Some builds, such as conda's, keep Node's libraries beside it.
  mounts: showing(
    NODE,
    ...(process.config.variables.node_shared_openssl ? [path.join(NODE, "../../lib")] : []),
  ),
  // Without a package.json of its own, a bot would take on the module type of a folder above it.
  supportFiles: { "prelude.cjs": NODE_PRELUDE, "package.json": "{}" },
};

export function runNode(args: string[], { home }: Places, memoryMb: number): Invocation {
  const youngMb = memoryMb < 256 ? 4 : 16;
  const heap = [`--max-old-space-size=${memoryMb}`, `--max-semi-space-size=${youngMb}`];
  // In KB, and so a little less than the real stack, whose end would be a crash with no message.
  const stack = `--stack-size=${memoryMb * 1000}`;
  return {
    command: [NODE, "--v8-pool-size=1", ...heap, stack, "-r", `${home}/prelude.cjs`, ...args],
    fullStacks: 2,
  };
}

export interface Esbuild {
  program: string;
  version: string;
}

/** The native program, since esbuild's JavaScript API would build outside the sandbox. */
export function findEsbuild(toolchainWith: (esbuild: Esbuild) => Toolchain): Toolchain | undefined {
  try {
    const main = createRequire(path.join(PACKAGE_ROOT, "package.json")).resolve("esbuild");
    const beside = createRequire(main);
    const program = beside.resolve(`@esbuild/${process.platform}-${process.arch}/bin/esbuild`);
    return toolchainWith({ program, version: beside("esbuild/package.json").version });
  } catch {
    return undefined;
  }
}

export function readingAs(loader: string, entry: string): string[] {
  return [`./${entry}`, `--loader:${path.extname(entry)}=${loader}`];
}

export function translate(
  program: string,
  entry: string,
  loader: string,
  flags: string[],
): string[] {
  return [program, ...readingAs(loader, entry), "--log-level=error", ...flags];
}

const OWN_READLINE =
  /^(?:import|const|let|var)\b[^;="']{0,200}\breadline\b[^;="']{0,200}(?:from|= ?require\() ?["']\./m;
const REAL_INPUT = /\bstdin\b|\bread(?:File)?Sync\b|\bglobal(?:This)?\b|\bdeclare\b/;

const GLOBAL_READLINE = "readline() is a global here, so remove any import or stub of that name.";

/** People keep a stand-in for CodinGame's `readline`, to quieten their editor. It hides the real one. */
export function stubRefusal(project: Project): string | undefined {
  const text = entryText(project);
  const index = text.search(OWN_READLINE);
  const modules = [...textsOf(project, /(?<!\.d)\.[cm]?[jt]s$/)].filter(
    ([file]) => file !== project.entry,
  );
  if (index < 0 || modules.some(([, code]) => REAL_INPUT.test(code))) return undefined;
  return (
    `✘ [ERROR] This imports a readline of the bot's own, which never reads the input. ${GLOBAL_READLINE}` +
    `\n\n    ${project.entry}:${lineAt(text, index)}:0`
  );
}

export const ON_NODE = {
  signs: {
    main: /\brequire\.main ===? module\b/,
    script: {
      imports: /\b(?:from|import|require)[ (]{0,2}["'](\.[^"'\n]{1,200})["']/g,
      readsInput: /\b(?:readline\(\)|stdin\b)/,
    },
  },
  advice: "Install botladder again without --omit=optional, so that esbuild gets its program.",
  startMs: 120,
  runtimeMb: 32,
  errorPattern: String.raw`^. \[ERROR\] ${MESSAGE}\n\n +${FILE}:${LINE}:`,
  missingLibrary: /(?:Could not resolve|Cannot find (?:module|package)) ["']([\w@][^"']*)["']/,
  crashCauses: [[/\breadline\b.{0,20} is not a function/, GLOBAL_READLINE]],
  slowStart: GLOBAL_READLINE,
  debugging: {
    env: { NODE_OPTIONS: "--inspect-brk=127.0.0.1:9229" },
    advice: () =>
      "It is held at its first line. Attach with chrome://inspect, your editor, or: node inspect 127.0.0.1:9229",
  },
} satisfies Partial<Language>;
