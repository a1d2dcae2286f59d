import path from "node:path";
import type { Dialect } from "@/stub/dialect";
import {
  type Esbuild,
  findEsbuild,
  ON_NODE,
  RUNTIME,
  runNode,
  stubRefusal,
  translate,
} from "../toolchains/node";
import { showing } from "../toolchains/search";
import type { BuildSteps, Places, Project, Toolchain } from "../toolchains/toolchain";
import { dialect as javascriptDialect, program } from "./javascript";
import type { Language } from "./language";

/** Types are dropped unchecked, and the code stays as lenient as a plain script. */
const BUNDLE_FLAGS = [
  ...["--bundle", "--platform=node", "--format=cjs", `--target=node${process.versions.node}`],
  ...["--sourcemap=inline", "--sources-content=false"],
  '--tsconfig-raw={"compilerOptions":{"useDefineForClassFields":false}}',
];

function toolchainWith({ program: esbuild, version }: Esbuild): Toolchain {
  function bundle({ entry }: Project, { product }: Places): BuildSteps {
    // Node would give the bundle's folder, which holds none of the bot's files.
    const ownFolder = `--define:__dirname=${JSON.stringify(`./${path.dirname(entry)}`)}`;
    const flags = [...BUNDLE_FLAGS, ownFolder, `--outfile=${product}`];
    return { commands: [translate(esbuild, entry, "ts", flags)] };
  }
  return {
    ...RUNTIME,
    version: `esbuild ${version}, ${RUNTIME.version}`,
    buildMounts: showing(esbuild),
    product: "bot.cjs",
    build: (project, places) => ({ ...bundle(project, places), refusal: stubRefusal(project) }),
    lenientBuild: bundle,
    run: (_entry, places, memoryMb) =>
      runNode(["--enable-source-maps", places.product], places, memoryMb),
  };
}

const dialect: Dialect = {
  ...javascriptDialect,
  program: (body) => [
    "",
    "declare function readline(): string | null;",
    ...program(body, (type) => `: ${type}`),
  ],
};

export const typescript: Language = {
  ...ON_NODE,
  id: "typescript",
  name: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  alsoReads: [".js", ".mjs", ".cjs"],
  defaultFile: "bot.ts",
  signs: { ...ON_NODE.signs, language: /\b(?:const|let|var) \w+ ?: ?(?:number|string|boolean)\b/ },
  find: async () => findEsbuild(toolchainWith),
  dialect,
};
