import { existsSync, readdirSync, realpathSync } from "node:fs";
import { type Code, type Dialect, literal, mentions } from "@/stub/dialect";
import { bySplitting } from "@/stub/reading";
import type { Variable } from "@/stub/syntax";
import { asArgument } from "../toolchains/files";
import { PRELUDE } from "../toolchains/gcc";
import { entryModule, projectFlags } from "../toolchains/haskell-project";
import { installationOf } from "../toolchains/installation";
import { warningsLast } from "../toolchains/messages";
import { firstUsable, isAtLeast, outputOf, showing } from "../toolchains/search";
import { isTight, type Toolchain } from "../toolchains/toolchain";
import { FILE, type Language, LINE, NATIVE_DEBUGGING } from "./language";

const OLDEST = "8.10";

/** Sends each line as it ends, since many bots never flush. */
const BUFFERING = `{-# LANGUAGE ForeignFunctionInterface, ImplicitPrelude #-}
module BotladderBuffering () where
import System.IO

foreign export ccall "botladder_buffer_lines" bufferLines :: IO ()
bufferLines :: IO ()
bufferLines = mapM_ (flip hSetBuffering LineBuffering) [stdout, stderr]
`;

/** The main that GHC would write, but for one call. The bot's own module is built as it is. */
const START = `${PRELUDE}
#include "Rts.h"
// Weak, since Template Haskell loads this file before there is a main.
extern StgClosure ZCMain_main_closure __attribute__((weak));
void botladder_buffer_lines(void);

int main(int argc, char *argv[]) {
  RtsConfig config = defaultRtsConfig;
  config.rts_opts_enabled = RtsOptsAll;
  config.rts_hs_main = true;
  hs_init_ghc(&argc, &argv, config);
  botladder_buffer_lines();
  return hs_main(argc, argv, &ZCMain_main_closure, config);
}
`;

/** Those that may explain a fault. */
const WARNINGS = [
  ...["incomplete-patterns", "overlapping-patterns", "missing-fields", "missing-methods"],
  "overflowed-literals",
].map((name) => `-W${name}`);

const FLAGS = [
  "--make",
  "-O2",
  "-v0",
  "-w",
  ...WARNINGS,
  "-package-env=-",
  "-no-hs-main",
  "-optl-s",
];

/** Those worth naming. GHC finds every package that is installed. */
const USUAL_PACKAGE =
  /^(array|bytestring|containers|mtl|random|regex-[a-z]+|split|text|time|unordered-containers|vector)-(\d[\d.]*\d)(?:-\w+)?\.conf$/;

function librariesIn(packageFolder: string): string[] {
  return readdirSync(packageFolder)
    .flatMap((file) => USUAL_PACKAGE.exec(file)?.slice(1).join(" ") ?? [])
    .sort();
}

/**
 * The usual collector copies, and so needs room for the data twice. Compacting is slower, so under
 * a roomy limit it waits until the data fills 30% of it. There the heap's own limit is twice ours,
 * since GHC would count a large array twice although it never copies one.
 */
function collectorFlags(memoryMb: number): string[] {
  return isTight(memoryMb) ? ["-A1m", "-c", "-F1.2"] : ["-A4m", "-c15", `-M${2 * memoryMb}m`];
}

async function inspect(found: string): Promise<Toolchain | undefined> {
  const info = await outputOf(found, "--info");
  const setting = (name: string): string => new RegExp(`"${name}","(.*)"`).exec(info)?.[1] ?? "";
  const version = setting("Project version");
  if (!isAtLeast(version, OLDEST)) return undefined;
  const ghc = realpathSync(found);
  // Debian links to it, in /var.
  const packageFolder = realpathSync(setting("Global Package DB"));
  // Conda's has no index of its packages until it is activated or `ghc-pkg recache` is run.
  if (!existsSync(`${packageFolder}/package.cache`)) return undefined;
  const { libraries, tools, PATH } = installationOf(ghc);
  return {
    version: `GHC ${version}`,
    libraries: librariesIn(packageFolder),
    mounts: libraries,
    buildMounts: [...tools, ...showing(realpathSync(setting("LibDir")), packageFolder)],
    supportFiles: { "Buffering.hs": BUFFERING, "start.c": START },
    product: "bot",
    build: (project, { home, scratch, product }) => ({
      commands: [
        [
          ghc,
          "-v0",
          "-package-env=-",
          "-optc-fPIC",
          "-c",
          `${home}/start.c`,
          "-o",
          `${scratch}/start.o`,
        ],
        [
          ...[ghc, ...FLAGS, ...projectFlags(project), "-main-is", `${entryModule(project)}.main`],
          ...["-outputdir", `${scratch}/made`, "-o", product],
          ...[`${home}/Buffering.hs`, `${scratch}/start.o`],
          ...["-x", "hs", asArgument(project.entry)],
        ],
      ],
      env: { PATH },
    }),
    tidyLog: (log) => warningsLast(log, /\S.*: (?:error|warning)/, /^\S.*: warning/).trimStart(),
    // -V0 stops the runtime's ticker, whose timer the sandbox refuses. Threads still take turns.
    run: (_entry, { product }, memoryMb) => ({
      command: [product, "+RTS", "-V0", `-K${memoryMb}m`, ...collectorFlags(memoryMb), "-RTS"],
    }),
  };
}

/** A do block can't end with a statement that names something. */
function doBlock(head: string, body: Code): Code {
  const last = body.at(-1);
  const isOpen = typeof last === "string" && /^(?:let |\S+ <- |\[.*\] <- )/.test(last);
  return [`${head} do`, isOpen ? [...body, "return ()"] : body];
}

function printed(part: string | Variable): string {
  // GHC refuses a character in a string that it can't show.
  const numbered = (letter: string): string => `\\${letter.codePointAt(0)}\\&`;
  if (typeof part === "string") return literal(part).replace(/(?! )[\p{C}\p{Z}]/gu, numbered);
  return part.type === "word" || part.type === "string" ? part.name : `show ${part.name}`;
}

const NEXT_LINE = "nextLine";

function numberType({ type }: Pick<Variable, "type">): string {
  return type === "float" ? "Double" : "Int";
}

function declare(variable: Variable, text: string): string {
  const { name, type } = variable;
  if (type === "bool") return `let ${name} = ${text} /= "0"`;
  if (type === "word" || type === "string") {
    return text === NEXT_LINE ? `${name} <- nextLine` : `let ${name} = ${text}`;
  }
  return text === NEXT_LINE
    ? `${name} <- read <$> nextLine :: IO ${numberType(variable)}`
    : `let ${name} = read (${text}) :: ${numberType(variable)}`;
}

const SPLITTING: Code = [
  "",
  "-- Unlike `words`, this loses no spaces, so `unwords` gives the text back.",
  "splitAtSpaces :: String -> [String]",
  "splitAtSpaces text = case break (== ' ') text of",
  ["(field, _ : rest) -> field : splitAtSpaces rest", "(field, _) -> [field]"],
];

const dialect: Dialect = {
  indent: "  ",
  naming: "camelCase",
  reserved: `case class data default deriving do else forall foreign if import in infix infixl infixr
    instance let module newtype of then type where
    drop fields forever forM_ hPutStrLn map putStrLn read return show splitAtSpaces stderr unwords`,
  comment: (text) => `-- ${text}`,
  debug: 'hPutStrLn stderr "text"',
  program: (body) => [
    "import Control.Monad",
    "import System.Exit (exitSuccess)",
    "import System.IO",
    "",
    "-- Gives the next line of input, and ends the bot when there is no more.",
    "nextLine :: IO String",
    ...doBlock("nextLine =", ["hasEnded <- isEOF", "if hasEnded then exitSuccess else getLine"]),
    ...(mentions(body, "<- splitAtSpaces") ? SPLITTING : []),
    "",
    "main :: IO ()",
    ...doBlock("main =", [
      "hSetBuffering stdout LineBuffering -- send each line at once",
      "",
      ...body,
    ]),
  ],
  forever: (body) => doBlock("forever $", body),
  repeat: (i, count, body) => doBlock(`forM_ [0 .. ${count} - 1] $ \\${i} ->`, body),
  print(parts) {
    const texts = parts.map(printed).join(", ");
    if (parts.length > 1) return [`putStrLn (unwords [${texts}])`];
    return [texts.startsWith("show ") ? `putStrLn (${texts})` : `putStrLn ${texts || '""'}`];
  },
  ...bySplitting({
    line: NEXT_LINE,
    split: "fields <- splitAtSpaces <$> nextLine",
    word: (index) => (index.includes(" ") ? `fields !! (${index})` : `fields !! ${index}`),
    wordsFrom: (index) => `unwords (drop ${index} fields)`,
    convert: {},
    declare,
    readNumbers: (names, type) =>
      `[${names}] <- map read . words <$> nextLine :: IO [${numberType({ type })}]`,
  }),
};

export const haskell: Language = {
  id: "haskell",
  name: "Haskell",
  extensions: [".hs"],
  defaultFile: "Main.hs",
  signs: {
    language: /^main :: IO\b|^main = (?:do$|interact [\w$(])/m,
    // Not the main of cabal's Setup.hs.
    main: /^main\s*=(?!\s*defaultMain)/m,
    manifest: /\.cabal$|(?:^|\/)package\.yaml$/,
  },
  find: () => firstUsable("ghc", inspect),
  advice:
    `Install GHC ${OLDEST} or later. On Debian or Ubuntu: sudo apt-get install ghc ` +
    "libghc-vector-dev libghc-split-dev libghc-random-dev libghc-regex-compat-dev libghc-regex-tdfa-dev",
  startMs: 10,
  // Where new values are made, and what the collector needs to compact the old ones.
  runtimeMb: 4,
  // The message is on the same line, or else on the next.
  errorPattern: String.raw`^${FILE}:\(?${LINE}[\d:,()-]*: error:(?: \[.*\])?\s+(?:• )?(?<message>.+)`,
  missingLibrary: /Could not (?:find|load) module .([\w.]+)/,
  debugging: NATIVE_DEBUGGING,
  outOfMemory: /: Heap exhausted;/,
  dialect,
};
