import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { SourceProgram } from "../jobs";
import { LANGUAGES } from "../languages";
import type { Source } from "../source";
import { findToolchain, RECIPES } from "../toolchains";
import type { Toolchain } from "../toolchains/toolchain";
import { compile } from "./compile";
import type { RunnerSettings } from "./layout";

export type FetchSource = (hash: string) => Promise<Source | undefined>;

export interface Build {
  folder: string;
  toolchain: Toolchain;
  /** What the toolchain is told to run. */
  main: string;
}

export type BuildOutcome = { ok: true; build: Build } | { ok: false; log: string };

const MAIN_FILE = "main.txt";

/** Covers all that decides a build: the source, the toolchain's version, its flags and our files. */
function keyOf({ hash, language }: SourceProgram, toolchain: Toolchain): string {
  const steps = toolchain.build(
    { language, entry: "entry", files: [] },
    { home: "home", product: "product", scratch: "scratch" },
  );
  const facts = [hash, toolchain.version, steps, toolchain.supportFiles];
  return createHash("sha256").update(JSON.stringify(facts)).digest("hex").slice(0, 32);
}

/** A build appears whole or not at all. If another worker was first, its equal build stays. */
function publish(draft: string, folder: string): void {
  try {
    fs.renameSync(draft, folder);
  } catch (error) {
    if (!fs.existsSync(path.join(folder, MAIN_FILE))) throw error;
  }
}

/** Finds a program's build in the cache, or makes it. Rejects for a failure of ours. */
export async function ensureBuilt(
  program: SourceProgram,
  settings: RunnerSettings,
  fetchSource: FetchSource,
): Promise<BuildOutcome> {
  const { language, hash } = program;
  const toolchain = await findToolchain(language);
  if (!toolchain) {
    throw new Error(`${LANGUAGES[language].name} is not installed. ${RECIPES[language].advice}`);
  }
  const folder = path.join(settings.cacheFolder, keyOf(program, toolchain));
  const mainFile = path.join(folder, MAIN_FILE);

  if (!fs.existsSync(mainFile)) {
    const source = await fetchSource(hash);
    if (!source) throw new Error(`The source ${hash.slice(0, 12)} is no longer there.`);
    fs.mkdirSync(settings.cacheFolder, { recursive: true, mode: 0o700 });
    const draft = fs.mkdtempSync(path.join(settings.cacheFolder, "draft-"));
    try {
      // Under root, programs run as nobody. The folder above keeps the host's users out.
      fs.chmodSync(draft, 0o755);
      const compiled = await compile(source, toolchain, draft, settings);
      if (!compiled.ok) return compiled;
      fs.writeFileSync(path.join(draft, MAIN_FILE), toolchain.mainOf?.(source) ?? source.entry);
      publish(draft, folder);
    } finally {
      fs.rmSync(draft, { recursive: true, force: true });
    }
  }
  return { ok: true, build: { folder, toolchain, main: fs.readFileSync(mainFile, "utf8") } };
}
