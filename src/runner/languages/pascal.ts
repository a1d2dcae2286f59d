import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { type Code, type Dialect, mentions, spaced } from "@/stub/dialect";
import { bySplitting, byType } from "@/stub/reading";
import type { Variable } from "@/stub/syntax";
import { asArgument, foldersAround, nearestFirst, renamingEntry } from "../toolchains/files";
import { warningsLast } from "../toolchains/messages";
import { firstUsable, isAtLeast, outputOf, showing } from "../toolchains/search";
import { type Project, runProduct, type Toolchain } from "../toolchains/toolchain";
import { FILE, type Language, LINE, MESSAGE, NATIVE_DEBUGGING } from "./language";

const OLDEST = "3.2";

const PRELUDE_UNIT = "botladder_prelude";

/** Loaded before a bot's own units. It sends each line as it ends, since many bots never flush. */
const PRELUDE = `unit ${PRELUDE_UNIT};
{$mode objfpc}
interface
implementation
type TWriter = procedure(var Stream: TextRec);

procedure FlushLines(var Stream: TextRec);
begin
  if IndexByte(Stream.BufPtr^, Stream.BufPos, 10) >= 0 then TWriter(Stream.InOutFunc)(Stream);
end;

initialization
  TextRec(Output).FlushFunc := @FlushLines;
  TextRec(StdOut).FlushFunc := @FlushLines;
  TextRec(StdErr).FlushFunc := @FlushLines;
  TextRec(ErrOutput).FlushFunc := @FlushLines;
end.
`;

/** Strings and dynamic arrays start empty, so it is no fault to read one that was never set. */
const HARMLESS_WARNINGS = "5089,5090,5091,5092,5093,5094";

/** `-n` reads no fpc.cfg, be it the machine's or the bot's. `-Sgic` is what the usual one sets. */
const FLAGS = ["-n", "-Sgic", "-O2", "-gl", "-Se20", "-l-", "-v0ew", `-vm${HARMLESS_WARNINGS}`];

/** What Lazarus gives every project. */
const LAZARUS_FLAGS = ["-Mobjfpc", "-Sh"];

const ACCEPTED_NAME = /^[\p{L}\w][\p{L}\w ().-]*\.(?:pas|pp|lpr)$/u;

const SUMMARY = /^.*Fatal: (?:Compilation aborted|There were \d+ errors).*\n?/gm;

function projectFlags(project: Project): string[] {
  const folders = foldersAround(nearestFirst(project, /\.(?:pas|pp|inc)$/i));
  const isLazarus = project.files.some((file) => /\.lp[ir]$/i.test(file.path));
  return [
    ...(isLazarus ? LAZARUS_FLAGS : []),
    // The folder that is given last is searched first.
    ...folders.reverse().flatMap((folder) => [`-Fu${folder}`, `-Fi${folder}`]),
  ];
}

async function inspect(fpc: string): Promise<Toolchain | undefined> {
  // fpc only chooses the real compiler, and on Debian does so through links in /etc.
  const compiler = realpathSync(await outputOf(fpc, "-PB"));
  const [version = "", processor, system] = (await outputOf(compiler, "-iVTPTO")).split(" ");
  const units = path.join(path.dirname(compiler), "units", `${processor}-${system}`);
  if (!isAtLeast(version, OLDEST) || !existsSync(units)) return undefined;
  return {
    version: `Free Pascal ${version}`,
    mounts: [],
    buildMounts: showing(compiler, units),
    supportFiles: { [`prelude/${PRELUDE_UNIT}.pas`]: PRELUDE },
    product: "bot",
    adapt: renamingEntry(ACCEPTED_NAME, "botladder_entry.pas"),
    build: (project, { home, scratch, product }) => ({
      commands: [
        [
          ...[compiler, ...FLAGS, `-Fu${units}/*`, `-Fu${home}/prelude`, `-Fa${PRELUDE_UNIT}`],
          ...projectFlags(project),
          ...[`-FU${scratch}`, `-o${product}`, asArgument(project.entry)],
        ],
      ],
    }),
    tidyLog: (log) => warningsLast(log.replace(SUMMARY, ""), /\S/, /\bWarning: /),
    run: runProduct,
  };
}

const TYPES = {
  int: "Integer",
  long: "Int64",
  float: "Double",
  bool: "Boolean",
  word: "string",
  string: "string",
};

const block = (head: string, body: Code): Code => [head, "begin", body, "end;"];

function printed(part: string | Variable): string {
  if (typeof part === "string") return `'${part.replaceAll("'", "''")}'`;
  if (part.type === "float") return `FloatToStr(${part.name})`;
  return part.type === "bool" ? `Ord(${part.name})` : part.name;
}

const SPLIT = "words := NextLine.Split([' ']);";

function declarations(variables: Variable[], body: Code): Code {
  const distinct = [...new Map(variables.map((each) => [each.name, each])).values()];
  const lines = byType(distinct, TYPES).flatMap(([type, names]) =>
    (names.match(/\w.{0,70}(?=, |$)|\w+/g) ?? []).map((some) => `${some}: ${type};`),
  );
  if (mentions(body, SPLIT)) lines.push("words: TStringArray;");
  return lines.length > 0 ? ["var", lines, ""] : [];
}

const dialect: Dialect = {
  indent: "  ",
  naming: "camelCase",
  declaresUpFront: true,
  reserved: `absolute and array as asm begin bitpacked case class const constref constructor
    cppclass cvar deprecated destructor dispinterface div do downto else end except experimental
    export exports external file finalization finally for function generic goto if implementation
    in inherited initialization inline interface is label library mod nil not object of operator or
    otherwise packed platform procedure program property public raise record repeat resourcestring
    section set shl shr specialize string then threadvar to try type unimplemented unit until uses
    var weakexternal while with xor
    boolean bot copy double floattostr flush int64 integer maxint objpas ord output stderr
    strtofloat strtoint strtoint64 system sysutils trim true tstringarray writeln`,
  comment: (text) => `// ${text}`,
  debug: "WriteLn(StdErr, 'text');",
  program: (body, variables) => [
    "program Bot;",
    "",
    "{$mode objfpc}{$H+}",
    "",
    "uses",
    ["SysUtils;"],
    "",
    "// Gives the next line of input, and ends the bot when there is no more.",
    ...block("function NextLine: string;", ["if Eof then Halt;", "ReadLn(Result);"]),
    "",
    ...declarations(variables, body),
    "begin",
    body,
    "end.",
  ],
  forever: (body) => block("while True do", body),
  repeat: (i, count, body) => block(`for ${i} := 0 to ${count} - 1 do`, body),
  print: (parts) => [`WriteLn(${spaced(parts).map(printed).join(", ")});`, "Flush(Output);"],
  ...bySplitting({
    line: "NextLine",
    trimmedLine: "Trim(NextLine)",
    split: SPLIT,
    wordsFrom: (index) => `string.Join(' ', Copy(words, ${index}, MaxInt))`,
    convert: {
      int: (text) => `StrToInt(${text})`,
      long: (text) => `StrToInt64(${text})`,
      float: (text) => `StrToFloat(${text})`,
      bool: (text) => `${text} <> '0'`,
    },
    declare: ({ name }, value) => `${name} := ${value};`,
  }),
};

export const pascal: Language = {
  id: "pascal",
  name: "Pascal",
  extensions: [".pas", ".pp", ".lpr"],
  alsoReads: [".inc"],
  defaultFile: "bot.pas",
  signs: {
    language: /^program \w+ ?(?:\([\w, ]*\))?;|^\{\$mode \w+\}|^uses [\w, .]+;$/im,
    // A program need not say that it is one, but a unit must.
    main: /(?<![\s\S])(?![\s\S]*^[ \t]*unit\s+[\w.]+\s*;)/im,
  },
  find: () => firstUsable("fpc", inspect),
  advice: `Install Free Pascal ${OLDEST} or later. On Debian or Ubuntu: sudo apt-get install fp-compiler fp-units-rtl fp-units-fcl`,
  startMs: 10,
  runtimeMb: 0,
  errorPattern: String.raw`^${FILE}\(${LINE}(?:,\d+)?\) (?:Error|Fatal): ${MESSAGE}`,
  missingLibrary: /Fatal: Can't find unit ([\w.]+)/,
  crashCauses: [
    [/^Runtime error 200 |^EDivByZero/m, "Look for a division by zero."],
    [/^Runtime error 201 |^ERangeError/m, "Look for an index or a value out of range."],
    [
      /^Runtime error 216 |^EAccessViolation/m,
      "Look for an index out of range, a nil pointer or endless recursion.",
    ],
  ],
  debugging: NATIVE_DEBUGGING,
  outOfMemory: /Runtime error 203 /,
  dialect,
};
