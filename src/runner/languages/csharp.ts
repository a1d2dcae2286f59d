import { existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { bracesBelow, type Dialect, expressions, LIKE_C } from "@/stub/dialect";
import { bySplitting, wordsIfUsed } from "@/stub/reading";
import { THREAD_STACK_MB } from "../sandbox/limits";
import type { Source } from "../source";
import { asArgument, textOf } from "../toolchains/files";
import { firstUsable, isAtLeast, newestIn, showing } from "../toolchains/search";
import type { Toolchain } from "../toolchains/toolchain";
import { FILE, type Language, LINE, MESSAGE } from "./language";

const FLAGS = [
  ...["-nologo", "-noconfig", "-nostdlib", "-optimize", "-unsafe", "-warn:0"],
  ...["-langversion:latest", "-debug:embedded", "-utf8output"],
];

const ENV = {
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  // Any culture can then be named, and behaves as the invariant one.
  DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY: "0",
  DOTNET_EnableDiagnostics: "0",
  // It needs memory files, which the sandbox refuses.
  DOTNET_EnableWriteXorExecute: "0",
  DOTNET_gcServer: "0",
  DOTNET_gcConcurrent: "0",
  DOTNET_TieredPGO: "0",
  // The clock knows the compiler's thread, so it must not end when idle. Numbers here are hexadecimal.
  DOTNET_TC_BackgroundWorkerTimeoutMs: "7fffffff",
  DOTNET_DefaultStackSize: (THREAD_STACK_MB * 2 ** 20).toString(16),
};

const COMPILER_HEAP_MB = 1024;

/** What `dotnet new console` gives every file without saying so. */
const IMPLICIT_USINGS = [
  "",
  ".Collections.Generic",
  ".IO",
  ".Linq",
  ".Threading",
  ".Threading.Tasks",
]
  .map((name) => `global using System${name};\n`)
  .join("");

function wantsImplicitUsings({ files }: Source): boolean {
  return files.some(
    ({ path, content }) =>
      path.endsWith(".csproj") && /<ImplicitUsings>(?:enable|true)/.test(textOf(content)),
  );
}

function envWithHeap(megabytes: number): Record<string, string> {
  return { ...ENV, DOTNET_GCHeapHardLimit: (megabytes * 2 ** 20).toString(16) };
}

/** Calls the SDK's compiler directly, which needs no project, no packages and no home. */
async function inspect(found: string): Promise<Toolchain | undefined> {
  const dotnet = realpathSync(found);
  const root = path.dirname(dotnet);
  const sdk = newestIn(path.join(root, "sdk"));
  const pack = newestIn(path.join(root, "packs/Microsoft.NETCore.App.Ref"));
  const references = pack && newestIn(path.join(pack, "ref"));
  if (!sdk || !references || !isAtLeast(path.basename(sdk), "6")) return undefined;
  const compiler = path.join(sdk, "Roslyn/bincore/csc.dll");
  const version = `${path.basename(references).replace("net", "")}.0`;
  const runtimeOptions = { framework: { name: "Microsoft.NETCore.App", version } };
  const libraries = readdirSync(references).filter((name) => name.endsWith(".dll"));
  const isConda = existsSync(path.join(root, "../../conda-meta"));
  return {
    version: `.NET SDK ${path.basename(sdk)}`,
    // conda's build takes libraries from the folder above its own.
    mounts: showing(isConda ? path.dirname(root) : root),
    supportFiles: {
      "references.rsp": libraries.map((name) => `-r:"${references}/${name}"\n`).join(""),
      "usings.cs": IMPLICIT_USINGS,
      "bot.runtimeconfig.json": JSON.stringify({ runtimeOptions }),
    },
    product: "bot.dll",
    // It can't be named where /proc is read-only. In .NET 6 to 10, three threads come before it.
    compilerThreads: isAtLeast(version, "11") ? [] : [3],
    build(project, { home, product }) {
      const own = project.codeFiles.filter((file) => !/(?:^|\/)obj\//.test(file));
      const files = [
        ...own.map(asArgument),
        ...(wantsImplicitUsings(project) ? [`${home}/usings.cs`] : []),
      ];
      // The compiler splits its arguments at commas unless they are in quotes.
      const args = [
        `@${home}/references.rsp`,
        `-out:${product}`,
        ...files.map((file) => `"${file}"`),
      ];
      return {
        commands: [[dotnet, compiler, ...FLAGS, ...args]],
        env: envWithHeap(COMPILER_HEAP_MB),
      };
    },
    run: (_entry, { product }, memoryMb) => ({
      command: [dotnet, product],
      env: envWithHeap(memoryMb),
    }),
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
  reserved: `abstract as await base bool break byte case catch char checked class const continue
    decimal default delegate do double else enum event explicit extern false finally fixed float
    for foreach goto if implicit in int interface internal is lock long namespace new null object
    operator out override params private protected public readonly ref return sbyte sealed short
    sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked
    unsafe ushort using virtual void volatile while`,
  debug: 'Console.Error.WriteLine("text");',
  program: (body) => [
    "using System;",
    "",
    ...bracesBelow("class Player", [
      ...bracesBelow("static void Main()", [...wordsIfUsed(body, "string[] words;"), ...body]),
      "",
      "// Gives the next line of input, and ends the bot when there is no more.",
      ...bracesBelow("static string NextLine()", [
        "string line = Console.ReadLine();",
        "if (line == null) Environment.Exit(0);",
        "return line;",
      ]),
    ]),
  ],
  forever: (body) => bracesBelow("while (true)", body),
  repeat: (i, count, body) => bracesBelow(`for (int ${i} = 0; ${i} < ${count}; ${i}++)`, body),
  print: (parts) => [`Console.WriteLine(${expressions(parts).join(' + " " + ')});`],
  ...bySplitting({
    line: "NextLine()",
    split: "words = NextLine().Split(' ');",
    wordsFrom: (index) => `string.Join(' ', words[${index}..])`,
    convert: {
      int: (text) => `int.Parse(${text})`,
      long: (text) => `long.Parse(${text})`,
      float: (text) => `double.Parse(${text})`,
      bool: (text) => `${text} != "0"`,
    },
    declare: ({ name, type }, value) => `${TYPES[type]} ${name} = ${value};`,
  }),
};

export const csharp: Language = {
  id: "csharp",
  name: "C#",
  extensions: [".cs"],
  defaultFile: "Player.cs",
  signs: {
    language: /^using System\b|\bConsole\.(?:Read|Write)Line\(/m,
    main: /\b(?:void|int|Task|Task<int>)\s+Main\s*\(/,
    manifest: /\.csproj$/,
  },
  find: () => firstUsable("dotnet", inspect),
  advice:
    "Install the .NET SDK, version 6 or later. On Ubuntu: sudo apt-get install dotnet-sdk-8.0. Elsewhere: conda install -c conda-forge dotnet-sdk",
  startMs: 200,
  runtimeMb: 32,
  errorPattern: String.raw`^${FILE}\(${LINE},\d+\): error ${MESSAGE}`,
  // A missing name at the start of a `using` line.
  missingLibrary: /\(\d+,7\): error CS0246: The type or namespace name '(\w+)'/,
  flush: "call Flush() on any StreamWriter",
  dialect,
};
