import { existsSync } from "node:fs";
import path from "node:path";
import type { Mount } from "../sandbox/mounts";
import { firstUsable, isAtLeast, LIBRARY_LINKS, outputOf, showing, versionsIn } from "./search";

/** CodinGame's. */
const LIBRARIES = ["numpy", "scipy", "pandas"];
const NEEDED_BY_PANDAS = ["dateutil", "pytz", "six", "tzdata"];

/** Asks Python itself, since the program on the PATH is often a shim or a virtual environment. */
const DESCRIBE = `
import importlib.util, json, os, platform, site, sys
specs = [importlib.util.find_spec(name) for name in sys.argv[1:]]
print(json.dumps({
    "version": platform.python_version(),
    "program": os.path.realpath(sys.executable),
    "prefix": os.path.realpath(sys.base_prefix),
    "sites": [os.path.realpath(folder) for folder in site.getsitepackages([sys.base_prefix])],
    "modules": {s.name: os.path.realpath(s.origin.replace("/__init__.py", "")) for s in specs if s and s.origin},
}))`;

interface Description {
  version: string;
  program: string;
  prefix: string;
  sites: string[];
  /** Each one's folder or file, by name. */
  modules: Record<string, string>;
}

export interface Python {
  version: string;
  program: string;
  libraries: string[];
  mounts: Mount[];
  /** Where its shared libraries are, unless they are the system's. */
  libraryPath: string;
  modulePath: string[];
}

function librariesOf({ modules }: Description): string[] {
  return LIBRARIES.filter((name) => name in modules);
}

/** An installer leaves a folder such as `numpy-1.24.2.dist-info` beside each library. */
function withVersion(name: string, { modules }: Description): string {
  const [record = ""] = versionsIn(path.dirname(modules[name] ?? ""), `${name}-`);
  return [name, ...(/(?<=-)\d+(?:\.\d+)*/.exec(path.basename(record)) ?? [])].join(" ");
}

function pythonOf(description: Description): Python {
  const { version, program, prefix, sites, modules } = description;
  const names = librariesOf(description);
  const needed = names.includes("pandas") ? [...names, ...NEEDED_BY_PANDAS] : names;
  const places = needed.flatMap((name) => modules[name] ?? []);
  const shared = path.join(prefix, "lib");
  return {
    version,
    program,
    libraries: names.map((name) => withVersion(name, description)),
    // Other installed packages would slow the start, and differ from one machine to the next.
    mounts: [
      ...showing(program, shared, path.join(prefix, "lib64")),
      ...[...new Set(sites)].filter(existsSync).map((hide) => ({ hide })),
      ...showing(...places.flatMap((place) => [place, `${place}.libs`])),
      ...(places.some((place) => place.startsWith("/usr/")) ? showing(...LIBRARY_LINKS) : []),
    ],
    libraryPath: prefix === "/usr" ? "" : shared,
    modulePath: [...new Set(places.map((place) => path.dirname(place)))],
  };
}

async function describe(program: string): Promise<Description | undefined> {
  const said = await outputOf(program, "-E", "-c", DESCRIBE, ...LIBRARIES, ...NEEDED_BY_PANDAS);
  const description: Description = JSON.parse(said);
  return isAtLeast(description.version, "3.9") ? description : undefined;
}

/** Whether it has more libraries, and could run whatever the other can. */
function isBetter(one: Description, other: Description): boolean {
  const [own, others] = [librariesOf(one), librariesOf(other)];
  const isAsNew = isAtLeast(one.version, other.version.split(".", 2).join("."));
  return isAsNew && own.length > others.length && others.every((name) => own.includes(name));
}

/** The first Python, unless the system's is better: that is where its packages put the libraries. */
export async function findPython(): Promise<Python | undefined> {
  const [first, system] = await Promise.all([
    firstUsable("python3", describe),
    describe("/usr/bin/python3").catch(() => undefined),
  ]);
  return first && pythonOf(system && isBetter(system, first) ? system : first);
}
