import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { PACKAGE_ROOT } from "../package-root";
import { asArgument } from "./files";
import { NODE_PRELUDE } from "./node-prelude";
import { showing } from "./search";
import type { Invocation, Places, Recipe, Toolchain } from "./toolchain";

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

/** `--check` refuses a name such as `bot.txt`, which Node itself runs as a plain script. */
const CHECK_SCRIPT = `const filename = process.argv[1];
vm.compileFunction(fs.readFileSync(filename, "utf8"), [], { filename });`;

const JAVASCRIPT: Toolchain = {
  ...RUNTIME,
  build({ entry }) {
    const check = /\.[cm]?js$/.test(entry) ? ["--check"] : ["--eval", CHECK_SCRIPT];
    return { commands: [[NODE, "--stack-trace-limit=0", ...check, asArgument(entry)]] };
  },
  run: (entry, places, memoryMb) => runNode([asArgument(entry)], places, memoryMb),
};

/** Types are dropped unchecked, and the code stays as lenient as a plain script. */
const ESBUILD_FLAGS = [
  ...["--bundle", "--platform=node", "--format=cjs", "--sourcemap=inline", "--log-level=error"],
  ...["--sources-content=false", `--target=node${process.versions.node}`],
  '--tsconfig-raw={"compilerOptions":{"useDefineForClassFields":false}}',
];

function findTypescript(): Toolchain | undefined {
  try {
    const esbuild = createRequire(path.join(PACKAGE_ROOT, "package.json")).resolve("esbuild");
    const beside = createRequire(esbuild);
    const program = beside.resolve(`@esbuild/${process.platform}-${process.arch}/bin/esbuild`);
    return {
      ...RUNTIME,
      version: `esbuild ${beside("esbuild/package.json").version}, ${RUNTIME.version}`,
      buildMounts: showing(program),
      product: "bot.cjs",
      build: ({ entry }, { product }) => ({
        commands: [
          [
            program,
            `./${entry}`,
            `--loader:${path.extname(entry)}=ts`,
            ...ESBUILD_FLAGS,
            `--outfile=${product}`,
          ],
        ],
      }),
      run: (_entry, places, memoryMb) =>
        runNode(["--enable-source-maps", places.product], places, memoryMb),
    };
  } catch {
    return undefined;
  }
}

const ALLOWANCES = { startMs: 120, runtimeMb: 32 };

export const javascript: Recipe = {
  ...ALLOWANCES,
  advice: "It runs on the Node.js that runs botladder.",
  find: async () => JAVASCRIPT,
};

export const typescript: Recipe = {
  ...ALLOWANCES,
  advice: "Install botladder again without --omit=optional, so that esbuild gets its program.",
  find: async () => findTypescript(),
};
