import path from "node:path";
import { braces, type Dialect, expressions, LIKE_C } from "@/stub/dialect";
import { byScanning, byType } from "@/stub/reading";
import type { Source } from "../source";
import { codeOf, processNotes, unitsAmong, wantsNewerCpp } from "../toolchains/c-project";
import { TEST_FILE, textOf, textsOf } from "../toolchains/files";
import {
  COMMON_FLAGS,
  findGcc,
  type Gcc,
  gccCommand,
  gccToolchain,
  plainBuild,
  projectFlags,
  WARNINGS,
} from "../toolchains/gcc";
import type { BuildSteps, Places, Prebuild, Project, Toolchain } from "../toolchains/toolchain";
import { C_FLAGS, C_WORDS, c, cComment } from "./c";
import type { Language } from "./language";

const FLAGS = ["-std=gnu++20", "-x", "c++"];

/** Code runs on past the end of a function that has no `return`, into whatever comes next. */
const VERDICTS = ["-Werror=return-type", "-Wno-narrowing"];

const ALL_HEADERS = "bits/stdc++.h";

/** From GCC 13 on, `std::allocator` does not build if it is first read after `#pragma GCC target`. */
const ALLOCATOR_FILE = "allocator.h";
const ALLOCATOR = `#if defined(__cplusplus) && __has_include(<bits/allocator.h>)
#include <bits/allocator.h>
#endif
`;

function hasTargetBeforeInclude(project: Project): boolean {
  return [...codeOf(project).values()].some((text) => {
    const index = text.search(/#[ \t]*pragma[ \t]+GCC[ \t]+target/);
    return index >= 0 && /#[ \t]*include/.test(text.slice(index));
  });
}

/**
 * Reading the whole standard library is most of a small bot's build. gcc takes the precompiled form
 * only where that changes nothing, and otherwise goes on through the header beside it.
 */
function precompiledHeaders(gcc: Gcc): Prebuild {
  const content = Buffer.from(`#include <${ALL_HEADERS}>\n`);
  const flags = [...COMMON_FLAGS, "-w", ...FLAGS, "-x", "c++-header", "-c"];
  return {
    isOptional: true,
    source: { language: "cpp", entry: "all.h", files: [{ path: "all.h", content }] },
    toolchain: {
      ...gccToolchain("g++", gcc),
      supportFiles: { [ALL_HEADERS]: `#include_next <${ALL_HEADERS}>\n` },
      product: `${ALL_HEADERS}.gch`,
      build: ({ entry }, { product }) => ({
        commands: [
          ["mkdir", path.dirname(product)],
          [gcc.program, ...flags, entry, "-o", product],
        ],
      }),
    },
  };
}

function wantsAllHeaders({ files }: Source): boolean {
  return files.some(({ content }) => textOf(content).includes(ALL_HEADERS));
}

/** C++ can only call them through `extern "C"`, so without that they are no part of the bot. */
function filesInC(project: Project): string[] {
  if (![...codeOf(project).values()].some((text) => text.includes('extern "C"'))) return [];
  return [...textsOf(project, /\.c$/)]
    .filter(
      ([file, text]) =>
        file !== project.entry && !TEST_FILE.test(file) && !c.signs.main?.test(text),
    )
    .map(([file]) => file);
}

function build(gcc: Gcc, project: Project, places: Places): BuildSteps {
  const { home, prebuilt, scratch } = places;
  const common = [...WARNINGS, ...projectFlags(project)];
  const inC = unitsAmong(project, filesInC(project));
  const objects = inC.length > 0 ? [`${scratch}/in-c.o`] : [];
  const compileC = objects.map((object) => [
    ...[gcc.program, ...COMMON_FLAGS, ...common, ...C_FLAGS, ...inC],
    ...["-r", "-nostdlib", "-o", object],
  ]);
  const inputs = [
    ...[...objects, ...common, ...VERDICTS, ...FLAGS],
    ...(wantsNewerCpp(project) ? ["-std=gnu++2b"] : []),
    ...(prebuilt ? ["-isystem", prebuilt] : []),
    ...(hasTargetBeforeInclude(project) ? ["-include", `${home}/${ALLOCATOR_FILE}`] : []),
    ...unitsAmong(project, project.codeFiles),
  ];
  return { commands: [...compileC, gccCommand(gcc, inputs, places)], notes: processNotes(project) };
}

async function find(): Promise<Toolchain | undefined> {
  const gcc = await findGcc("g++");
  if (!gcc) return undefined;
  const base = gccToolchain("g++", gcc);
  return {
    ...base,
    supportFiles: { ...base.supportFiles, [ALLOCATOR_FILE]: ALLOCATOR },
    prebuild: (source) => (wantsAllHeaders(source) ? precompiledHeaders(gcc) : undefined),
    build: (project, places) => build(gcc, project, places),
    lenientBuild: plainBuild(gcc, FLAGS),
  };
}

const TYPES = {
  int: "int",
  long: "long long",
  float: "double",
  bool: "bool",
  word: "std::string",
  string: "std::string",
};

const dialect: Dialect = {
  ...LIKE_C,
  reserved: `${C_WORDS} and bitand bitor catch class compl concept consteval constinit decltype
    delete explicit export friend mutable namespace new noexcept not operator or private protected
    public requires std template this throw try typeid typename using virtual xor`,
  comment: cComment,
  debug: 'std::cerr << "text" << std::endl;',
  program: (body) => [
    "#include <cstdlib>",
    "#include <iostream>",
    "#include <string>",
    "",
    "// Reads to the end of the line, and ends the bot when there is no more input.",
    ...braces("std::string restOfLine()", [
      "std::string text;",
      "if (!std::getline(std::cin, text)) std::exit(0);",
      "return text;",
    ]),
    "",
    ...braces("int main()", body),
  ],
  print: (parts) => [`std::cout << ${expressions(parts).join(" << ' ' << ")} << std::endl;`],
  ...byScanning({
    scan: (variables) => [
      ...byType(variables, TYPES).map(([type, names]) => `${type} ${names};`),
      `std::cin >> ${variables.map(({ name }) => name).join(" >> ")};`,
    ],
    skipSpace: "if (std::cin.peek() == ' ') std::cin.ignore();",
    readRest: ({ name }) => [`std::string ${name} = restOfLine();`],
    endLine: "restOfLine();",
  }),
};

export const cpp: Language = {
  ...c,
  id: "cpp",
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++"],
  alsoReads: [".c", ".h", ".hh", ".hpp", ".hxx", ".inl", ".tpp"],
  defaultFile: "bot.cpp",
  signs: {
    ...c.signs,
    language: /^[ \t]*(?:#[ \t]*include[ \t]*<(?:\w+|bits\/stdc\+\+\.h)>|using namespace \w+;)/m,
  },
  find,
  advice: "Install g++ 10 or later. On Debian or Ubuntu: sudo apt-get install g++",
  flush: "std::cout << std::endl",
  dialect,
};
