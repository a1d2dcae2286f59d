import { existsSync } from "node:fs";
import path from "node:path";
import { asArgument } from "./files";
import { CHECK_IMPORTS } from "./python-imports";
import { firstUsable, isAtLeast, LIBRARY_LINKS, outputOf, showing } from "./search";
import type { Recipe, Toolchain } from "./toolchain";

/** Asks Python itself, since the program on the PATH is often a shim or a virtual environment. */
const DESCRIBE = `
import importlib.util, json, os, platform, site, sys
specs = [importlib.util.find_spec(name) for name in ("numpy", "scipy")]
print(json.dumps({
    "version": platform.python_version(),
    "program": os.path.realpath(sys.executable),
    "prefix": os.path.realpath(sys.base_prefix),
    "sites": [os.path.realpath(folder) for folder in site.getsitepackages([sys.base_prefix])],
    "packages": [os.path.realpath(os.path.dirname(s.origin)) for s in specs if s and s.origin],
}))`;

interface Description {
  version: string;
  program: string;
  prefix: string;
  sites: string[];
  packages: string[];
}

const CHECK_SYNTAX = `
import sys, traceback
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))`;

function toolchainOf({ version, program, prefix, sites, packages }: Description): Toolchain {
  const libraries = path.join(prefix, "lib");
  const env = {
    LD_LIBRARY_PATH: prefix === "/usr" ? "" : libraries,
    PYTHONPATH: [...new Set(packages.map((folder) => path.dirname(folder)))].join(path.delimiter),
    PYTHONUTF8: "1",
    OPENBLAS_NUM_THREADS: "1",
  };
  const names = packages.map((folder) => path.basename(folder));
  return {
    version: `Python ${version}${names.length > 0 ? ` with ${names.join(" and ")}` : ""}`,
    // Other installed packages would slow the start, and differ from one machine to the next.
    mounts: [
      ...showing(program, libraries, path.join(prefix, "lib64")),
      ...[...new Set(sites)].filter(existsSync).map((hide) => ({ hide })),
      ...showing(...packages.flatMap((folder) => [folder, `${folder}.libs`])),
      ...(packages.some((folder) => folder.startsWith("/usr/")) ? showing(...LIBRARY_LINKS) : []),
    ],
    build: ({ entry }) => ({
      commands: [[program, "-I", "-S", "-c", CHECK_SYNTAX, entry]],
      importCheck: [program, "-I", "-S", "-Wignore", "-c", CHECK_IMPORTS, entry],
      env,
    }),
    run: (entry) => ({ command: [program, "-s", "-B", "-u", asArgument(entry)], env }),
  };
}

export const python: Recipe = {
  startMs: 60,
  runtimeMb: 0,
  advice:
    "Install Python 3.9 or later. On Debian or Ubuntu: sudo apt-get install python3 python3-numpy",
  find: () =>
    firstUsable("python3", async (program) => {
      const description: Description = JSON.parse(await outputOf(program, "-E", "-c", DESCRIBE));
      return isAtLeast(description.version, "3.9") ? toolchainOf(description) : undefined;
    }),
};
