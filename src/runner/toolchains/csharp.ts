import { existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import type { Source } from "../source";
import { asArgument, programFiles, textOf } from "./files";
import { firstUsable, isAtLeast, newestIn, showing } from "./search";
import type { Recipe, Toolchain } from "./toolchain";

const FLAGS = [
  ...["-nologo", "-noconfig", "-nostdlib", "-optimize", "-unsafe", "-warn:0"],
  ...["-langversion:latest", "-debug:embedded", "-utf8output"],
];

const ENV = {
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  DOTNET_EnableDiagnostics: "0",
  // It needs memory files, which the sandbox refuses.
  DOTNET_EnableWriteXorExecute: "0",
  DOTNET_gcServer: "0",
  DOTNET_gcConcurrent: "0",
  DOTNET_TieredPGO: "0",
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
    build(source, { home, product }) {
      const own = programFiles(source).filter((file) => !/(?:^|\/)obj\//.test(file));
      const files = [
        ...own.map(asArgument),
        ...(wantsImplicitUsings(source) ? [`${home}/usings.cs`] : []),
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

export const csharp: Recipe = {
  startMs: 200,
  runtimeMb: 32,
  flush: "call Flush() on any StreamWriter",
  advice:
    "Install the .NET SDK, version 6 or later. On Ubuntu: sudo apt-get install dotnet-sdk-8.0. Elsewhere: conda install -c conda-forge dotnet-sdk",
  find: () => firstUsable("dotnet", inspect),
};
