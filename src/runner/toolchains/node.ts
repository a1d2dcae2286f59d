import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { PACKAGE_ROOT } from "../package-root";
import { asArgument } from "./files";
import { NODE_PRELUDE } from "./node-prelude";
import { showing } from "./search";
import type { BuildSteps, Invocation, Places, Recipe, Toolchain } from "./toolchain";

const NODE = realpathSync(process.execPath);

const RUNTIME = {
  version: `Node.js ${process.versions.node}`,
  // Some builds, such as conda's, keep Node's libraries beside it.
  mounts: showing(
    NODE,
    ...(process.config.variables.node_shared_openssl ? [path.join(NODE, "../../lib")] : []),
  ),
  // Without a package.json of its own, a bot would take on the module type of a folder above it.
  supportFiles: { "prelude.cjs": NODE_PRELUDE, "package.json": "{}" },
};

function runNode(args: string[], { home }: Places, memoryMb: number): Invocation {
  const youngMb = memoryMb < 256 ? 4 : 16;
  const heap = [`--max-old-space-size=${memoryMb}`, `--max-semi-space-size=${youngMb}`];
  return { command: [NODE, "--v8-pool-size=1", ...heap, "-r", `${home}/prelude.cjs`, ...args] };
}

/** Types are dropped unchecked, and the code stays as lenient as a plain script. */
const BUNDLE_FLAGS = [
  ...["--bundle", "--platform=node", "--format=cjs", `--target=node${process.versions.node}`],
  ...["--sourcemap=inline", "--sources-content=false"],
  '--tsconfig-raw={"compilerOptions":{"useDefineForClassFields":false}}',
];

interface Esbuild {
  program: string;
  version: string;
}

/** The native program, since esbuild's JavaScript API would build outside the sandbox. */
function findEsbuild(): Esbuild | undefined {
  try {
    const main = createRequire(path.join(PACKAGE_ROOT, "package.json")).resolve("esbuild");
    const beside = createRequire(main);
    const program = beside.resolve(`@esbuild/${process.platform}-${process.arch}/bin/esbuild`);
    return { program, version: beside("esbuild/package.json").version };
  } catch {
    return undefined;
  }
}

function readingAs(loader: string, entry: string): string[] {
  return [`./${entry}`, `--loader:${path.extname(entry)}=${loader}`];
}

function translate(program: string, entry: string, loader: string, flags: string[]): BuildSteps {
  return { commands: [[program, ...readingAs(loader, entry), "--log-level=error", ...flags]] };
}

/**
 * Bundling follows the imports, but also objects to much that Node allows, such as a missing module
 * that is never asked for. So it only names the suspects, and each is then checked alone.
 */
const CHECK_IMPORTS = String.raw`
"$0" "$@" --bundle --platform=node --format=esm --packages=external --resolve-extensions=.js,.json \
  --log-level=error --log-limit=0 2>&1 >/dev/null |
  sed -n 's/^    \([^ ].*\):[0-9]*:[0-9]*:$/\1/p' | sort -u |
  while read -r file; do "$0" "./$file" "$2" --log-level=error >/dev/null || exit; done`;

/** esbuild only checks the syntax here. `node --check` passes any file that has an `import`. */
function javascriptWith({ program }: Esbuild): Toolchain {
  return {
    ...RUNTIME,
    buildMounts: showing(program),
    build: ({ entry }, { scratch }) => ({
      ...translate(program, entry, "js", [`--outfile=${scratch}/checked.js`]),
      importCheck: ["/bin/sh", "-c", CHECK_IMPORTS, program, ...readingAs("js", entry)],
    }),
    run: (entry, places, memoryMb) => runNode([asArgument(entry)], places, memoryMb),
  };
}

function typescriptWith({ program, version }: Esbuild): Toolchain {
  return {
    ...RUNTIME,
    version: `esbuild ${version}, ${RUNTIME.version}`,
    buildMounts: showing(program),
    product: "bot.cjs",
    build: ({ entry }, { product }) =>
      translate(program, entry, "ts", [...BUNDLE_FLAGS, `--outfile=${product}`]),
    run: (_entry, places, memoryMb) =>
      runNode(["--enable-source-maps", places.product], places, memoryMb),
  };
}

function recipeOf(toolchainWith: (esbuild: Esbuild) => Toolchain): Recipe {
  return {
    startMs: 120,
    runtimeMb: 32,
    advice: "Install botladder again without --omit=optional, so that esbuild gets its program.",
    async find() {
      const esbuild = findEsbuild();
      return esbuild && toolchainWith(esbuild);
    },
  };
}

export const javascript = recipeOf(javascriptWith);
export const typescript = recipeOf(typescriptWith);
