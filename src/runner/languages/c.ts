import { braces, type Dialect, LIKE_C, literal, variablesAmong } from "@/stub/dialect";
import { byScanning, byType } from "@/stub/reading";
import type { Variable } from "@/stub/syntax";
import { C_MANIFEST, processNotes, unitsAmong } from "../toolchains/c-project";
import {
  findGcc,
  gccCommand,
  gccToolchain,
  plainBuild,
  projectFlags,
  WARNINGS,
} from "../toolchains/gcc";
import type { Toolchain } from "../toolchains/toolchain";
import { FILE, type Language, LINE, MESSAGE, NATIVE_DEBUGGING } from "./language";

export const C_FLAGS = ["-std=gnu17", "-x", "c"];

/** Old C is full of what later compilers refuse. */
const TOLERANCE = [
  "-fcommon",
  ...[
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
  ].map((name) => `-Wno-error=${name}`),
];

async function find(): Promise<Toolchain | undefined> {
  const gcc = await findGcc("gcc");
  if (!gcc) return undefined;
  return {
    ...gccToolchain("gcc", gcc),
    build(project, places) {
      const units = unitsAmong(project, project.codeFiles);
      const flags = [...WARNINGS, ...TOLERANCE, ...projectFlags(project), ...C_FLAGS];
      const command = gccCommand(gcc, [...flags, ...units], places);
      return { commands: [command], notes: processNotes(project) };
    },
    lenientBuild: plainBuild(gcc, C_FLAGS),
  };
}

const TYPES = {
  int: "int",
  long: "long long",
  float: "double",
  bool: "int",
  word: "char",
  string: "char",
};

const FORMATS = { int: "%d", long: "%lld", float: "%g", bool: "%d", word: "%s", string: "%s" };

/** Stubs often understate a length, which matters to no other language. */
const LEAST_ROOM = 255;

/** With the macros that gcc and the standard headers define in small letters. */
export const C_WORDS = `alignas alignof asm auto bool break case char const constexpr continue
  default do double else enum extern false float for goto if inline int long nullptr register
  restrict return short signed sizeof static struct switch true typedef typeof union unsigned void
  volatile while errno i386 linux stderr stdin stdout unix`;

/** A backslash at the end would make the next line part of the comment. */
export function cComment(text: string): string {
  return `// ${text.replace(/\\$/, "\\.")}`;
}

function roomFor({ length }: Variable): number {
  return Math.max(length, LEAST_ROOM);
}

function declarator(variable: Variable): string {
  return variable.type === "word" ? `${variable.name}[${roomFor(variable) + 1}]` : variable.name;
}

function scanFormat(variable: Variable): string {
  if (variable.type === "word") return `%${roomFor(variable)}s`;
  return variable.type === "float" ? "%lf" : FORMATS[variable.type];
}

const dialect: Dialect = {
  ...LIKE_C,
  reserved: `${C_WORDS} fflush fprintf printf scanf`,
  comment: cComment,
  debug: 'fprintf(stderr, "text\\n");',
  program: (body) => [
    "#include <stdbool.h>",
    "#include <stdio.h>",
    "#include <stdlib.h>",
    "",
    "// Passes over the rest of the line, and ends the bot when there is no more input.",
    ...braces("void endLine(void)", [
      ...braces("for (int next = getchar(); next != '\\n'; next = getchar())", [
        "if (next == EOF) exit(0);",
      ]),
    ]),
    "",
    ...braces("int main(void)", body),
  ],
  print(parts) {
    const format = parts.map((part) =>
      typeof part === "string" ? part.replaceAll("%", "%%") : FORMATS[part.type],
    );
    const values = variablesAmong(parts).map(({ name }) => name);
    const list = [literal(`${format.join(" ")}\n`), ...values].join(", ");
    return [`printf(${list});`, "fflush(stdout);"];
  },
  ...byScanning({
    scan(variables) {
      const places = variables.map(({ name, type }) => (type === "word" ? name : `&${name}`));
      return [
        ...byType(variables, TYPES, declarator).map(([type, list]) => `${type} ${list};`),
        `scanf("${variables.map(scanFormat).join(" ")}", ${places.join(", ")});`,
      ];
    },
    skipSpace: 'scanf("%*1[ ]");',
    readRest: (variable) => [
      `char ${variable.name}[${roomFor(variable) + 1}] = "";`,
      `scanf("%${roomFor(variable)}[^\\n]", ${variable.name});`,
      "endLine();",
    ],
    endLine: "endLine();",
  }),
};

export const c: Language = {
  id: "c",
  name: "C",
  extensions: [".c"],
  alsoReads: [".h", ".inl"],
  defaultFile: "bot.c",
  signs: {
    language: /^[ \t]*#[ \t]*include[ \t]*[<"]/m,
    main: /^[ \t]*(?:\w+\s+)?main\s*\(/m,
    manifest: C_MANIFEST,
  },
  find,
  advice: "Install gcc 10 or later. On Debian or Ubuntu: sudo apt-get install gcc",
  startMs: 10,
  runtimeMb: 0,
  // An error inside a template is at the library's line, just after the bot's that led there.
  errorPattern: String.raw`^${FILE}:${LINE}:\d+: (?: +required from here\n.*?: )?(?:fatal )?error: ${MESSAGE}`,
  missingLibrary: /fatal error: (\S+): No such file/,
  debugging: NATIVE_DEBUGGING,
  dialect,
};
