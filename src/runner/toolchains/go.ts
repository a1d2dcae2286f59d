import { realpathSync } from "node:fs";
import path from "node:path";
import type { Source } from "../source";
import { programFiles } from "./files";
import { firstUsable, isAtLeast, outputOf, showing } from "./search";
import type { BuildSteps, Places, Recipe, Toolchain } from "./toolchain";

/** Go compiles its standard library on first use, which takes far longer than any bot does. */
const USUAL_PACKAGES = `bufio bytes container/heap container/list encoding/base64 encoding/binary
  errors fmt io log math math/bits math/rand os runtime/debug sort strconv strings sync time`;

const PREBUILD_TEXT = `package main
${USUAL_PACKAGES.replace(/\s*(\S+)/g, 'import _ "$1"\n')}
func main() {}
`;

const PREBUILD: Source = {
  language: "go",
  entry: "main.go",
  files: [{ path: "main.go", content: Buffer.from(PREBUILD_TEXT) }],
};

/** The go command ignores or refuses a file of any other name. */
const ACCEPTED_NAME = /^[a-z0-9].*(?<!_test)\.go$/i;

function withAcceptedEntry(source: Source): Source {
  const { dir, base } = path.parse(source.entry);
  if (ACCEPTED_NAME.test(base) && base.endsWith(".go")) return source;
  const entry = path.join(dir, "botladder-entry.go");
  // The directive keeps the player's own file name in messages.
  const directive = Buffer.from(`//line ${base}:1\n`);
  const files = source.files.map((file) =>
    file.path === source.entry
      ? { path: entry, content: Buffer.concat([directive, file.content]) }
      : file,
  );
  return { ...source, entry, files };
}

function buildSteps(root: string, source: Source, { scratch, product }: Places): BuildSteps {
  const folder = path.dirname(source.entry);
  const files = programFiles(source).filter((file) => path.dirname(file) === folder);
  const go = path.join(root, "bin/go");
  return {
    commands: [
      [go, "build", "-buildvcs=false", "-o", product, ...files.map((file) => `./${file}`)],
    ],
    env: {
      GOROOT: root,
      GOCACHE: `${scratch}/cache`,
      GOPATH: `${scratch}/path`,
      GOTOOLCHAIN: "local",
      GOPROXY: "off",
      GOWORK: "off",
      CGO_ENABLED: "0",
    },
  };
}

function toolchainOf(root: string, version: string): Toolchain {
  const common: Omit<Toolchain, "build"> = {
    version: `Go ${version}`,
    mounts: [],
    buildMounts: showing(root),
    run: (_entry, { product }, memoryMb) => ({
      command: [product],
      env: { GOMAXPROCS: "1", GOMEMLIMIT: `${Math.floor(0.9 * memoryMb)}MiB` },
    }),
  };
  const warmCache: Toolchain = {
    ...common,
    product: "cache.tar",
    build(source, places) {
      const { scratch, product } = places;
      const { commands, env } = buildSteps(root, source, { ...places, product: `${scratch}/bot` });
      return { commands: [...commands, ["tar", "-cf", product, "-C", scratch, "cache"]], env };
    },
  };
  return {
    ...common,
    product: "bot",
    prebuild: () => ({ source: PREBUILD, toolchain: warmCache }),
    adapt: withAcceptedEntry,
    // Each build gets its own copy of the cache, so that none can poison another's.
    build(source, places) {
      const { commands, env } = buildSteps(root, source, places);
      const unpack = [
        "tar",
        "-xf",
        `${places.prebuilt}/${warmCache.product}`,
        "-C",
        places.scratch,
      ];
      return { commands: [unpack, ...commands], env };
    },
  };
}

function findGo(oldest: string): Promise<Toolchain | undefined> {
  return firstUsable("go", async (program) => {
    const [root = "", name = ""] = (await outputOf(program, "env", "GOROOT", "GOVERSION")).split(
      "\n",
    );
    const version = /^go(\S+)/.exec(name)?.[1] ?? "";
    return isAtLeast(version, oldest) ? toolchainOf(realpathSync(root), version) : undefined;
  });
}

export const go: Recipe = {
  startMs: 10,
  runtimeMb: 0,
  flush: "call Flush() on any bufio.Writer",
  advice:
    "Install Go, 1.21 or later if you can. On Debian or Ubuntu: sudo apt-get install golang-go",
  // Many bots use the min, max and slices of 1.21, so Debian 12's Go is the second choice.
  find: async () => (await findGo("1.21")) ?? findGo("1.18"),
};
