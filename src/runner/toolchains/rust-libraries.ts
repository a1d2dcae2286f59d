// The libraries that CodinGame gives Rust bots. Debian and Fedora package them as source.
import path from "node:path";
import type { Source } from "../source";
import { entryText, textsOf } from "./files";
import { versionsIn } from "./search";
import type { Prebuild, Toolchain } from "./toolchain";

const REGISTRY = "/usr/share/cargo/registry";

/** Each with the features that it gets beyond its default ones. */
const OFFERED: Record<string, string[]> = {
  chrono: [],
  itertools: [],
  libc: [],
  rand: ["small_rng"],
  regex: [],
  time: [],
};

const CARGO_SETTINGS = `[source.crates-io]
replace-with = "system"
[source.system]
directory = "${REGISTRY}"
`;

export const LIBRARIES_FILE = "libraries.tar";

export interface Library {
  name: string;
  version: string;
}

export function installedLibraries(): Library[] {
  return Object.keys(OFFERED).flatMap((name) => {
    const versions = versionsIn(REGISTRY, `${name}-`).map((folder) =>
      path.basename(folder).slice(name.length + 1),
    );
    const version = versions.find((each) => /^\d+\.\d+\.\d+$/.test(each));
    return version ? { name, version } : [];
  });
}

/** By the code, since a lone file has no manifest. A module of the same name is not the library. */
export function librariesUsedBy(source: Source, installed: Library[]): Library[] {
  const code = [entryText(source), ...textsOf(source, /\.rs$/).values()].join("\n");
  return installed.filter(({ name }) => {
    const use = String.raw`(?<![\w:])${name}::|\b(?:use|extern crate) ${name}\b`;
    const module = String.raw`\bmod ${name}\b|\buse std::[^;]{0,200}?\b${name}(?:::\{\s*self|\s*[,;}])`;
    return new RegExp(use).test(code) && !new RegExp(module).test(code);
  });
}

/** Builds the libraries once for all bots that use these. Their code is the system's, so Cargo may. */
export function prebuiltLibraries(
  libraries: Library[],
  base: Omit<Toolchain, "build">,
  tools: { cargo: string; rustc: string; linker: string },
): Prebuild {
  const dependencies = libraries.map(
    ({ name, version }) =>
      `${name} = { version = "=${version}", features = ${JSON.stringify(OFFERED[name])} }\n`,
  );
  const texts = {
    "Cargo.toml": `[package]\nname = "all"\nversion = "1.0.0"\n[dependencies]\n${dependencies.join("")}[workspace]\n`,
    ".cargo/config.toml": CARGO_SETTINGS,
    "src/lib.rs": "",
  };
  const files = Object.entries(texts).map(([path, text]) => ({ path, content: Buffer.from(text) }));
  const packages = libraries.flatMap(({ name, version }) => ["-p", `${name}:${version}`]);
  return {
    source: { language: "rust", entry: "src/lib.rs", files },
    toolchain: {
      ...base,
      product: LIBRARIES_FILE,
      build: (_project, { scratch, product }) => ({
        commands: [
          [tools.cargo, "build", "--release", "--offline", "--quiet", "--jobs=1", ...packages],
          ["tar", "-cf", product, "-C", `${scratch}/target`, "--exclude=build", "release"],
        ],
        env: {
          CARGO_TARGET_DIR: `${scratch}/target`,
          RUSTC: tools.rustc,
          RUSTFLAGS: `-Clinker=${tools.linker}`,
        },
      }),
    },
  };
}
