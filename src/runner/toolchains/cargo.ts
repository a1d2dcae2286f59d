// What a Rust project's manifests say. Cargo itself would run the player's build scripts.
import path from "node:path";
import { parse } from "smol-toml";
import { z } from "zod";
import { messageOf } from "../errors";
import { textsOf } from "./files";
import type { Project } from "./toolchain";

export const CARGO_MANIFEST = /(?:^|\/)Cargo\.toml$/;
const MOST_MANIFEST_LENGTH = 100_000;

const edition = z.string().regex(/^\d{4}$/, "Expected a year");
const inherited = z.object({ workspace: z.literal(true) });
const dependency = z.union([
  z
    .string()
    .max(100)
    .transform((version) => ({ version, path: undefined })),
  z.object({ version: z.string().max(100).optional(), path: z.string().optional() }),
]);

const manifestSchema = z.object({
  package: z
    .object({ name: z.string().max(100), edition: z.union([edition, inherited]).optional() })
    .optional(),
  workspace: z.object({ package: z.object({ edition: edition.optional() }).optional() }).optional(),
  lib: z.object({ name: z.string().max(100).optional(), path: z.string().optional() }).optional(),
  dependencies: z.record(z.string(), dependency).default({}),
  features: z.record(z.string(), z.array(z.string())).default({}),
});

type Manifest = z.infer<typeof manifestSchema>;

/** A manifest that can't be read, worded for the player. */
export class BadManifest extends Error {}

export interface Crate {
  /** The file that it starts in. */
  root: string;
  /** Undefined where no manifest says. */
  edition: string | undefined;
  features: string[];
  /** The project's own libraries that it uses, under the names that it knows them by. */
  uses: Map<string, Crate>;
  /** The versions that it asks for of others' libraries. */
  wants: Map<string, string>;
}

function readManifest(file: string, text: string): Manifest {
  try {
    if (text.length > MOST_MANIFEST_LENGTH) throw new Error("It is too long.");
    const parsed = manifestSchema.safeParse(parse(text));
    if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
    return parsed.data;
  } catch (error) {
    throw new BadManifest(`${file} can't be read.\n${messageOf(error)}`);
  }
}

function defaultFeatures({ features }: Manifest): string[] {
  const found = new Set(["default"]);
  for (const name of found) for (const more of features[name] ?? []) found.add(more);
  return [...found].filter((name) => /^[\w-]{1,100}$/.test(name) && name !== "default");
}

const crateName = (name: string): string => name.replace(/\W/g, "_");

class Packages {
  readonly #texts: Map<string, string>;
  readonly #manifests = new Map<string, Manifest>();
  /** By folder. Null while one is being read, so that a circle of dependencies ends. */
  readonly #libraries = new Map<string, Crate | null>();

  constructor(private readonly project: Project) {
    this.#texts = textsOf(project, CARGO_MANIFEST);
  }

  program(): Crate {
    const { entry } = this.project;
    const [folder = "."] = this.#foldersAbove(entry);
    const crate = this.#crate(folder, entry);
    const manifest = this.#manifestIn(folder);
    const library = this.#library(folder);
    const name = manifest.lib?.name ?? manifest.package?.name;
    if (library && name && library.root !== entry) crate.uses.set(crateName(name), library);
    return crate;
  }

  /** Those with a manifest, the nearest first. */
  #foldersAbove(file: string): string[] {
    return [...this.#texts.keys()]
      .map(path.dirname)
      .filter((folder) => folder === "." || file.startsWith(`${folder}/`))
      .sort((a, b) => b.length - a.length);
  }

  #manifestIn(folder: string): Manifest {
    const file = path.join(folder, "Cargo.toml");
    const manifest = this.#manifests.get(file) ?? readManifest(file, this.#texts.get(file) ?? "");
    this.#manifests.set(file, manifest);
    return manifest;
  }

  #edition(folder: string, root: string): string | undefined {
    const own = this.#manifestIn(folder).package?.edition;
    if (typeof own !== "object") return own;
    return this.#foldersAbove(root)
      .map((above) => this.#manifestIn(above).workspace?.package?.edition)
      .find(Boolean);
  }

  #crate(folder: string, root: string): Crate {
    const manifest = this.#manifestIn(folder);
    const [uses, wants] = [new Map<string, Crate>(), new Map<string, string>()];
    for (const [name, { version, path: place }] of Object.entries(manifest.dependencies)) {
      const library = place === undefined ? null : this.#library(path.join(folder, place, "."));
      if (library) uses.set(crateName(name), library);
      else if (version) wants.set(name, version);
    }
    const features = defaultFeatures(manifest);
    return { root, edition: this.#edition(folder, root), features, uses, wants };
  }

  #library(folder: string): Crate | null {
    if (!this.#libraries.has(folder)) {
      this.#libraries.set(folder, null);
      const { lib, package: named } = this.#manifestIn(folder);
      const root = path.join(folder, lib?.path ?? "src/lib.rs");
      const exists = this.project.files.some((file) => file.path === root);
      if (named && exists) this.#libraries.set(folder, this.#crate(folder, root));
    }
    return this.#libraries.get(folder) ?? null;
  }
}

/** The crates to build, each after those that it uses. The last is the program. */
export function cratesOf(project: Project): Crate[] {
  const ordered = new Set<Crate>();
  const add = (crate: Crate): void => {
    if (ordered.has(crate)) return;
    crate.uses.forEach(add);
    ordered.add(crate);
  };
  add(new Packages(project).program());
  return [...ordered];
}
