import path from "node:path";
import { bracesBelow, type Dialect, expressions, LIKE_C, spaced } from "@/stub/dialect";
import { bySplitting, wordsIfUsed } from "@/stub/reading";
import {
  asArgument,
  foldersAround,
  nearestFirst,
  renamingEntry,
  textsOf,
} from "../toolchains/files";
import { findGcc, gccToolchain, PRELUDE_FILE } from "../toolchains/gcc";
import { isTight, type Project, type Toolchain } from "../toolchains/toolchain";

import { FILE, type Language, LINE, MESSAGE, NATIVE_DEBUGGING } from "./language";

/** Linked statically, the library starts in a fraction of the time. */
const FLAGS = ["-O2", "-pipe", "-fmax-errors=20", "-Wno-deprecated", "-static-libphobos"];

/** A file with no `module` line is named after its path, which must then be an identifier. */
const ACCEPTED_NAME = /^[a-zA-Z_]\w*\.d$/;

/** `main.o: main.c grid.h`, as Make and Cargo leave in files that end in `.d`. */
const MAKE_RULE = /^(?:#.*\n|\n)*(?!\/[/*+])[\w./-]+[./][\w-]+(?: [\w./-]+)*:\s/;

/** gdc finds an imported module by itself, but compiles only the files that it is given. */
function modulesOf(project: Project): string[] {
  const texts = textsOf(project, /\.d$/);
  const fileOf = new Map<string, string>();
  for (const file of nearestFirst(project, /\.d$/).reverse()) {
    const text = texts.get(file) ?? "";
    const declared = /^[ \t]*module\s+([\w.]+)\s*;/m.exec(text)?.[1];
    if (!MAKE_RULE.test(text)) fileOf.set(declared ?? path.basename(file, ".d"), file);
  }
  const reached = new Set([project.entry]);
  for (const file of reached) {
    for (const [, list = ""] of (texts.get(file) ?? "").matchAll(/\bimport\s([\w\s.,=]+)/g)) {
      for (const name of list.split(/[\s,=]+/)) reached.add(fileOf.get(name) ?? file);
    }
  }
  return [...reached];
}

async function find(): Promise<Toolchain | undefined> {
  const gdc = await findGcc("gdc");
  if (!gdc) return undefined;
  return {
    ...gccToolchain("gdc", gdc),
    adapt: renamingEntry(ACCEPTED_NAME, "botladder_entry.d"),
    build(project, { home, scratch, product }) {
      const modules = modulesOf(project);
      const folders = foldersAround(modules);
      // `import("name")` reads a file while compiling, which dub keeps in `views`.
      const paths = [...folders.flatMap((each) => [`-I${each}`, `-J${each}`]), "-Jviews"];
      const prelude = `${scratch}/prelude.o`;
      return {
        commands: [
          [gdc.program, "-c", `${home}/${PRELUDE_FILE}`, "-o", prelude],
          [gdc.program, ...FLAGS, ...paths, ...modules.map(asArgument), prelude, "-o", product],
        ],
      };
    },
    run(_entry, { product }, memoryMb) {
      // The collector would start a thread for each core, and let the heap grow to twice the data.
      const growth = isTight(memoryMb) ? 1.2 : 2;
      return { command: [product, `--DRT-gcopt=parallel:0 heapSizeFactor:${growth}`] };
    },
  };
}

const TYPES = {
  int: "int",
  long: "long",
  float: "double",
  bool: "bool",
  word: "string",
  string: "string",
};

const dialect: Dialect = {
  ...LIKE_C,
  reserved: `abstract alias align asm assert auto body bool break byte case cast catch cdouble cent
    cfloat char class const continue creal dchar debug default delegate delete deprecated do double
    else enum export extern false final finally float for foreach foreach_reverse function goto
    idouble if ifloat immutable import in inout int interface invariant ireal is lazy long macro
    mixin module new nothrow null out override package pragma private protected public pure real
    ref return scope shared short static struct super switch synchronized template this throw true
    try typeid typeof ubyte ucent uint ulong union unittest ushort version void wchar while with
    join split stderr stdout string strip to writeln`,
  debug: 'stderr.writeln("text");',
  program: (body) => [
    "import core.stdc.stdlib : exit;",
    "import std.array, std.conv, std.stdio, std.string;",
    "",
    "// Gives the next line of input, and ends the bot when there is no more.",
    ...bracesBelow("string nextLine()", [
      "string line = readln();",
      "if (line is null)",
      ["exit(0);"],
      "return line.chomp;",
    ]),
    "",
    ...bracesBelow("void main()", [...wordsIfUsed(body, "string[] words;"), ...body]),
  ],
  forever: (body) => bracesBelow("while (true)", body),
  repeat: (i, count, body) => bracesBelow(`foreach (${i}; 0 .. ${count})`, body),
  print: (parts) => [`writeln(${expressions(spaced(parts)).join(", ")});`, "stdout.flush();"],
  ...bySplitting({
    line: "nextLine()",
    trimmedLine: "nextLine().strip",
    split: 'words = nextLine().split(" ");',
    wordsFrom: (index) => `words[${index} .. $].join(" ")`,
    convert: {
      int: (text) => `${text}.to!int`,
      long: (text) => `${text}.to!long`,
      float: (text) => `${text}.to!double`,
      bool: (text) => `${text} != "0"`,
    },
    declare: ({ name, type }, value) => `${TYPES[type]} ${name} = ${value};`,
  }),
};

export const d: Language = {
  id: "d",
  name: "D",
  extensions: [".d"],
  alsoReads: [".di"],
  defaultFile: "bot.d",
  signs: {
    // C++ has `import std;` and `import std.compat;` too, but its main is never void.
    language:
      /^import std\.(?!compat\b)[a-z][\w., :]*;|(?<![\s\S])(?=[\s\S]*^import std;)[\s\S]*^void main\(/m,
    main: /^[ \t]*(?:@\w+ )*(?:void|int|auto)\s+main\s*\(/m,
    manifest: /(?:^|\/)dub\.(?:json|sdl)$/,
    namesake: MAKE_RULE,
  },
  find,
  advice: "Install gdc 10 or later. On Debian or Ubuntu: sudo apt-get install gdc",
  startMs: 10,
  runtimeMb: 0,
  errorPattern: String.raw`^${FILE}:${LINE}:\d+: error: ${MESSAGE}`,
  missingLibrary: /error: (?:unable to read module .([\w.]+)|module .?([\w.]+).? is in file)/,
  debugging: NATIVE_DEBUGGING,
  dialect,
};
