import { realpathSync } from "node:fs";
import path from "node:path";
import { braces, type Dialect, expressions, LIKE_C } from "@/stub/dialect";
import { byScanning, byType } from "@/stub/reading";
import type { Source } from "../source";
import { renamingEntry } from "../toolchains/files";
import { firstUsable, isAtLeast, outputOf, showing } from "../toolchains/search";
import type { BuildSteps, Places, Project, Toolchain } from "../toolchains/toolchain";
import { FILE, type Language, LINE, MESSAGE, NATIVE_DEBUGGING } from "./language";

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
const ACCEPTED_NAME = /^[a-zA-Z0-9].*(?<!_test)\.go$/;

function buildSteps(root: string, project: Project, { scratch, product }: Places): BuildSteps {
  const folder = path.dirname(project.entry);
  const files = project.codeFiles.filter((file) => path.dirname(file) === folder);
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
    build(project, places) {
      const { scratch, product } = places;
      const { commands, env } = buildSteps(root, project, { ...places, product: `${scratch}/bot` });
      return { commands: [...commands, ["tar", "-cf", product, "-C", scratch, "cache"]], env };
    },
  };
  return {
    ...common,
    product: "bot",
    prebuild: () => ({ source: PREBUILD, toolchain: warmCache }),
    adapt: renamingEntry(ACCEPTED_NAME, "botladder-entry.go"),
    // Each build gets its own copy of the cache, so that none can poison another's.
    build(project, places) {
      const { commands, env } = buildSteps(root, project, places);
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

/** An int has 64 bits, and unlike an int64 it can be compared with a loop's counter. */
const TYPES = {
  int: "int",
  long: "int",
  float: "float64",
  bool: "bool",
  word: "string",
  string: "string",
};

const dialect: Dialect = {
  ...LIKE_C,
  indent: "\t",
  reserved: `break case chan const continue default defer else fallthrough for func go goto if
    import interface map package range return select struct switch type var
    append bool debug false float64 fmt input int len make max min nil os string strings true`,
  debug: 'debug("text")',
  program: (body) => [
    "package main",
    "",
    "import (",
    ['"bufio"', '"fmt"', '"os"', '"strings"'],
    ")",
    "",
    "var input = bufio.NewReader(os.Stdin)",
    "",
    ...braces("func main()", body),
    "",
    "// Reads to the end of the line, and ends the bot when there is no more input.",
    ...braces("func restOfLine() string", [
      "text, err := input.ReadString('\\n')",
      ...braces("if err != nil", ["os.Exit(0)"]),
      'return strings.TrimSuffix(text, "\\n")',
    ]),
    "",
    ...braces("func skipSpace()", [
      ...braces("if next, _ := input.ReadByte(); next != ' '", ["input.UnreadByte()"]),
    ]),
    "",
    ...braces("func debug(values ...any)", ["fmt.Fprintln(os.Stderr, values...)"]),
  ],
  forever: (body) => braces("for", body),
  repeat: (i, count, body) => braces(`for ${i} := 0; ${i} < ${count}; ${i}++`, body),
  print: (parts) => [`fmt.Println(${expressions(parts).join(", ")})`],
  ...byScanning({
    scan: (variables) => [
      ...byType(variables, TYPES).map(([type, names]) => `var ${names} ${type}`),
      `fmt.Fscan(input, ${variables.map(({ name }) => `&${name}`).join(", ")})`,
    ],
    skipSpace: "skipSpace()",
    readRest: ({ name }) => [
      `${name} := restOfLine()`,
      `_ = ${name} // Go refuses a variable that is not used`,
    ],
    endLine: "restOfLine()",
  }),
};

export const go: Language = {
  id: "go",
  name: "Go",
  extensions: [".go"],
  defaultFile: "bot.go",
  signs: { language: /^func main\(\)/m, main: /^func\s+main\s*\(/m, manifest: /(?:^|\/)go\.mod$/ },
  // Many bots use the min, max and slices of 1.21, so Debian 12's Go is the second choice.
  find: async () => (await findGo("1.21")) ?? findGo("1.18"),
  advice:
    "Install Go, 1.21 or later if you can. On Debian or Ubuntu: sudo apt-get install golang-go",
  startMs: 10,
  runtimeMb: 0,
  errorPattern: String.raw`^(?:\./)?${FILE}:${LINE}(?::\d+)?: ${MESSAGE}`,
  missingLibrary:
    /(?:provides|providing) package ([\w./-]+)|package (\S+) is not in (?:std|GOROOT)/,
  flush: "call Flush() on any bufio.Writer",
  debugging: NATIVE_DEBUGGING,
  dialect,
};
