import { existsSync } from "node:fs";
import path from "node:path";
import { braces, type Dialect, interpolated, LIKE_C } from "@/stub/dialect";
import { bySplitting } from "@/stub/reading";
import { STARTED_A_PROCESS } from "../bots/causes";
import { INSIDE } from "../sandbox/mounts";
import { asArgument, entryText } from "../toolchains/files";
import { interpreterMounts, loadedFiles } from "../toolchains/scripts";
import { firstUsable, isAtLeast, outputOf, showing } from "../toolchains/search";
import type { Project, Toolchain } from "../toolchains/toolchain";
import { FILE, type Language, LINE } from "./language";

const OLDEST = "8.0";

/** Those that bots use, and that a system may package apart. Others would only slow the start. */
const EXTENSIONS = ["bcmath", "ctype", "gmp", "iconv", "mbstring"];

const SETTINGS = [
  ...["display_errors=stderr", "log_errors=0", "error_reporting=E_ALL & ~E_DEPRECATED"],
  // As in the php.ini that systems install.
  "zend.assertions=-1",
];

/** Asks PHP itself, since the program on the PATH is often a link or a shim. */
const DESCRIBE = `echo implode("\n", [PHP_VERSION, PHP_BINARY, ini_get("extension_dir"), ...get_loaded_extensions()]);`;

const IMPORTS =
  /^[ \t]*(?:<\?php )?(?:require|include)(?:_once)?\b[^"'\n;]{0,40}["']([^"'\n]{1,200})["']/gm;

function filesToCheck(project: Project): string[] {
  return loadedFiles(project, IMPORTS, (name, importer) =>
    [importer, project.entry, "."].map((file) => path.join(path.dirname(file), name)),
  );
}

function missingTag(project: Project): string | undefined {
  if (entryText(project).includes("<?")) return undefined;
  return `Parse error: PHP would print this file instead of running it. Put <?php at the start in ${project.entry} on line 1`;
}

function defining(...settings: string[]): string[] {
  return settings.flatMap((setting) => ["-d", setting]);
}

async function inspect(found: string): Promise<Toolchain | undefined> {
  const said = await outputOf(found, "-n", "-r", DESCRIBE);
  const [version = "", program = "", folder = "", ...builtIn] = said.split("\n");
  if (!isAtLeast(version, OLDEST)) return undefined;
  const fileOf = (name: string): string => path.join(folder, `${name}.so`);
  const libraries = EXTENSIONS.filter((name) => builtIn.includes(name) || existsSync(fileOf(name)));
  const modules = libraries.filter((name) => !builtIn.includes(name)).map(fileOf);
  const php = [program, "-n", ...defining(...SETTINGS)];
  return {
    version: `PHP ${version}`,
    libraries,
    mounts: [...interpreterMounts(program), ...showing(...modules)],
    build: (project) => ({
      commands: filesToCheck(project).map((file) => [...php, "-l", asArgument(file)]),
      refusal: missingTag(project),
    }),
    tidyLog: (log) => log.replace(/^(?:No syntax errors detected in |Errors parsing ).*\n/gm, ""),
    run: (entry, _places, memoryMb) => ({
      command: [
        ...php,
        ...defining(...modules.map((file) => `extension=${file}`)),
        ...defining(`memory_limit=${memoryMb}M`, `include_path=./${path.dirname(entry)}:.`),
        asArgument(entry),
      ],
    }),
  };
}

/** The stub's walker gives counts and indices with bare names in them. */
function withDollars(expression: string): string {
  return expression.replace(/\b[a-z]\w*/g, "$$$&");
}

const dialect: Dialect = {
  ...LIKE_C,
  reserved: "this argc argv",
  opening: ["<?php"],
  // "?>" ends the program even in a comment.
  comment: (text) => `// ${text.replaceAll("?>", "? >")}`,
  debug: 'error_log("text");',
  program: (body) => [
    "",
    ...body,
    "",
    "// Gives the next line of input, and ends the bot when there is no more.",
    "function nextLine(): string",
    "{",
    [
      "$line = fgets(STDIN);",
      ...braces("if ($line === false)", ["exit;"]),
      'return rtrim($line, "\\n");',
    ],
    "}",
  ],
  repeat: (i, count, body) =>
    braces(`for (${withDollars(`${i} = 0; ${i} < ${count}; ${i}++`)})`, body),
  print: (parts) => [`echo "${interpolated(parts, /\$/g, withDollars)}\\n";`],
  ...bySplitting({
    line: "nextLine()",
    split: "$words = explode(' ', nextLine());",
    word: (index) => `$words[${withDollars(index)}]`,
    wordsFrom: (index) => `implode(' ', array_slice($words, ${index}))`,
    convert: {
      int: (text) => `(int) ${text}`,
      long: (text) => `(int) ${text}`,
      float: (text) => `(float) ${text}`,
      // PHP would print false as nothing.
      bool: (text) => `(int) ${text}`,
    },
    declare: ({ name }, value) => `$${name} = ${value};`,
    readNumbers: (names, type) =>
      `[${withDollars(names)}] = array_map('${type === "float" ? "floatval" : "intval"}', explode(' ', nextLine()));`,
  }),
};

export const php: Language = {
  id: "php",
  name: "PHP",
  extensions: [".php"],
  defaultFile: "bot.php",
  signs: {
    language: /^(?:#!.*\n)?\s*<\?php\b/,
    script: { imports: IMPORTS, readsInput: /\bSTDIN\b|php:\/\/stdin|\breadline\(/ },
  },
  find: () => firstUsable("php", inspect),
  advice: `Install PHP ${OLDEST} or later. On Debian or Ubuntu: sudo apt-get install php-cli php-mbstring php-bcmath php-gmp`,
  startMs: 30,
  runtimeMb: 4,
  errorPattern: `^(?:Parse|Fatal) error: (?<message>.+) in ${FILE} on line ${LINE}$`,
  missingLibrary: new RegExp(`Failed opening required '(?:${INSIDE.source}/)?([^']+)'`),
  crashCauses: [
    [/^Warning: (?:popen\(|\w+\(\): Unable to execute)/m, STARTED_A_PROCESS],
    [
      /\(\/dev\/stdin\): Failed to open/,
      "PHP can't open /dev/stdin when that is a pipe. Read from STDIN or php://stdin.",
    ],
    [
      /Call to undefined function [\w\\]*\b(?:bc|ctype_|gmp_|iconv|mb_)/,
      "It called a function that PHP lacks here. Check its spelling, and that its extension is among PHP's libraries on this machine.",
    ],
  ],
  flush: "call ob_flush() if you have called ob_start()",
  outOfMemory: /Allowed memory size of \d+ bytes/,
  dialect,
};
