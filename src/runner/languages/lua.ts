import { realpathSync } from "node:fs";
import path from "node:path";
import { type Dialect, literal } from "@/stub/dialect";
import { bySplitting, wordsIfUsed } from "@/stub/reading";
import type { Variable } from "@/stub/syntax";
import { asArgument } from "../toolchains/files";
import { interpreterMounts, loadedFiles } from "../toolchains/scripts";
import { firstUsable, isAtLeast, outputOf } from "../toolchains/search";
import type { Project, Toolchain } from "../toolchains/toolchain";
import { FILE, type Language, LINE, MESSAGE } from "./language";

/** The first with integers and bitwise operators. */
const OLDEST = "5.3";

/** Asks Lua itself, since the program on the PATH may be a shim. */
const DESCRIBE = "print(arg[0])";

const CHECK_SYNTAX = `
for _, file in ipairs(arg) do
  local chunk, mistake = loadfile(file, "t")
  if not chunk then
    io.stderr:write(mistake, "\\n")
    os.exit(1)
  end
end`;

/** A refused `popen` only returns nil, and the crash that follows would not tell why. */
const PRELUDE = `
io.stdout:setvbuf("no")
local popen = io.popen
function io.popen(...)
  local file, why, code = popen(...)
  if file then return file end
  io.stderr:write("popen: ", why, "\\n")
  return nil, why, code
end`;

const IMPORTS = /^(?:(?!--).){0,200}?\brequire[ (]{0,2}["']([^"'\n]{1,200})["']/gm;

/** Lua puts a module's name in place of the question mark. */
function modulePath(entry: string): string[] {
  const folders = [...new Set([path.dirname(entry), "."])];
  return folders.flatMap((folder) => ["?.lua", "?/init.lua"].map((end) => path.join(folder, end)));
}

function filesToCheck(project: Project): string[] {
  return loadedFiles(project, IMPORTS, (name) =>
    modulePath(project.entry).map((place) => place.replace("?", () => name.replaceAll(".", "/"))),
  );
}

async function inspect(found: string): Promise<Toolchain | undefined> {
  const said = await outputOf(found, "-E", "-v", "-e", DESCRIBE);
  const [, version = "", called = ""] = /^Lua (\S+).*\n(.+)/.exec(said) ?? [];
  if (!isAtLeast(version, OLDEST)) return undefined;
  const program = realpathSync(called);
  return {
    version: `Lua ${version}`,
    mounts: interpreterMounts(program),
    supportFiles: { "check.lua": CHECK_SYNTAX, "prelude.lua": PRELUDE },
    build: (project, { home }) => ({
      commands: [[program, `${home}/check.lua`, ...filesToCheck(project)]],
    }),
    run: (entry, { home }) => ({
      command: [program, asArgument(entry)],
      env: {
        LUA_INIT: `@${home}/prelude.lua`,
        LUA_PATH: modulePath(entry).join(";"),
        LUA_CPATH: "",
      },
    }),
  };
}

async function find(): Promise<Toolchain | undefined> {
  return (
    (await firstUsable("lua5.4", inspect)) ??
    (await firstUsable("lua", inspect)) ??
    firstUsable("lua5.3", inspect)
  );
}

/** Lua counts from 1. */
function plusOne(index: string): string {
  return /\b\d+$/.test(index)
    ? index.replace(/\d+$/, (last) => `${Number(last) + 1}`)
    : `${index} + 1`;
}

/** One expression, with the spaces inside the texts. Lua joins numbers to text, but not booleans. */
function joined(parts: (string | Variable)[]): string {
  const pieces = parts.flatMap((part, index) => {
    const [before, after] = [parts[index - 1], parts[index + 1]];
    if (typeof part === "string") return literal(`${before ? " " : ""}${part}${after ? " " : ""}`);
    const value = part.type === "bool" ? `tostring(${part.name})` : part.name;
    return typeof before === "object" ? ['" "', value] : value;
  });
  return pieces.join(" .. ");
}

const SPLIT = [
  "local function split(line)",
  [
    "local words = {}",
    'for word in (line .. " "):gmatch("(.-) ") do',
    ["words[#words + 1] = word"],
    "end",
    "return words",
  ],
  "end",
];

const dialect: Dialect = {
  indent: "  ",
  naming: "snake_case",
  reserved: `and break do else elseif end false for function global goto if in local nil not or
    repeat return then true until while io math os print split string table tonumber tostring`,
  comment: (text) => `-- ${text}`,
  debug: 'io.stderr:write("text\\n")',
  program: (body) => [
    'io.stdout:setvbuf("line") -- send each line at once',
    "",
    "-- Gives the next line of input, and ends the bot when there is no more.",
    "local function next_line()",
    ["return io.read() or os.exit()"],
    "end",
    "",
    ...wordsIfUsed(body, ...SPLIT, "", "local words"),
    ...body,
  ],
  forever: (body) => ["while true do", body, "end"],
  repeat: (i, count, body) => [`for ${i} = 0, ${count} - 1 do`, body, "end"],
  print: (parts) => [`print(${joined(parts)})`],
  ...bySplitting({
    line: "next_line()",
    split: "words = split(next_line())",
    word: (index) => `words[${plusOne(index)}]`,
    wordsFrom: (index) => `table.concat(words, " ", ${index + 1})`,
    convert: {
      int: (text) => `tonumber(${text})`,
      long: (text) => `tonumber(${text})`,
      float: (text) => `tonumber(${text})`,
      bool: (text) => `${text} ~= "0"`,
    },
    declare: ({ name }, value) => `local ${name} = ${value}`,
  }),
};

export const lua: Language = {
  id: "lua",
  name: "Lua",
  extensions: [".lua"],
  defaultFile: "bot.lua",
  signs: {
    language:
      /^#!.*\blua|^[ \t]*local (?:function \w+\(|\w+ = )|\b(?:tonumber|string\.gmatch)\(io\.read\(/m,
    script: { imports: IMPORTS, readsInput: /\bio\.(?:read|lines|stdin)\b/ },
  },
  find,
  advice: `Install Lua 5.4, or at least ${OLDEST}. On Debian or Ubuntu: sudo apt-get install lua5.4`,
  startMs: 5,
  runtimeMb: 0,
  errorPattern: `^${FILE}:${LINE}: ${MESSAGE}`,
  missingLibrary: /: module '([^']+)' not found:/,
  crashCauses: [
    [
      /\bC stack overflow/,
      "It went past Lua's own limit of 200 nested calls through pcall, coroutines, metamethods or library functions, " +
        "which can't be raised. Look for endless recursion, or use plain calls.",
    ],
    [
      /\bstack overflow/,
      "It went past Lua's own limit of a million values on the stack, which can't be raised. Look for endless recursion, or use a loop or tail calls.",
    ],
  ],
  outOfMemory: /lua[\d.]*: not enough memory/,
  dialect,
};
