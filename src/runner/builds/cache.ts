import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { findToolchain, languageOf } from "../languages";
import { programOf, type Source, type SourceProgram } from "../source";
import { describeToolchain, type Prebuild, type Toolchain } from "../toolchains/toolchain";
import { compile } from "./compile";
import { untilNobodyMakes, whileMaking } from "./drafts";
import type { RunnerSettings } from "./layout";
import { buildName, draftName } from "./names";
import { markUsed, pruneNowAndThen } from "./prune";

export type FetchSource = (hash: string) => Promise<Source | undefined>;

export interface Build {
  folder: string;
  toolchain: Toolchain;
  entry: string;
}

type BuildOutcome = { ok: true; build: Build } | { ok: false; log: string };

const ENTRY_FILE = "entry.txt";
const WARNINGS_FILE = "warnings.txt";
/** It is our own code, and a slow machine needs minutes for it. */
const PREBUILD_LIMITS = { buildSeconds: 900, productMb: 256 };

function digest(facts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(facts)).digest("hex").slice(0, 32);
}

/** Covers all that decides a build: the source, the toolchain's version, its flags and our files. */
function keyOf({ hash, language }: SourceProgram, toolchain: Toolchain): string {
  const steps = toolchain.build(
    { language, entry: "entry", files: [], codeFiles: [] },
    { home: "home", product: "product", scratch: "scratch" },
  );
  return digest([hash, describeToolchain(toolchain), steps, toolchain.supportFiles]);
}

/** A build appears whole or not at all. If another worker was first, its equal build stays. */
function publish(draft: string, folder: string): void {
  // A folder without its entry file is what a cleaner or a crash has left, and would be in the way.
  const isRemnant = fs.existsSync(folder) && !fs.existsSync(path.join(folder, ENTRY_FILE));
  if (isRemnant) fs.rmSync(folder, { recursive: true, force: true });
  try {
    fs.renameSync(draft, folder);
  } catch (error) {
    if (!fs.existsSync(path.join(folder, ENTRY_FILE))) throw error;
  }
}

async function prebuild(
  { source, toolchain }: Prebuild,
  settings: RunnerSettings,
): Promise<string> {
  const name = buildName("toolchain", keyOf(programOf(source), toolchain));
  // A class's first bots come together, and would each make it.
  await untilNobodyMakes(settings.cacheFolder, name);
  const generous = { ...settings, ...PREBUILD_LIMITS };
  const outcome = await ensureBuiltAs(name, toolchain, generous, async () => source);
  if (!outcome.ok) throw new Error(`${toolchain.version} does not work:\n${outcome.log}`);
  return outcome.build.folder;
}

/** An optional prebuild that has failed would take its time to fail again for every bot. */
const givenUpOn = new Set<string>();

/** Gives its folder. */
async function ensurePrebuilt(
  wanted: Prebuild | undefined,
  settings: RunnerSettings,
): Promise<string | undefined> {
  if (!wanted) return undefined;
  if (!wanted.isOptional) return prebuild(wanted, settings);
  const { version } = wanted.toolchain;
  if (givenUpOn.has(version)) return undefined;
  return prebuild(wanted, settings).catch(() => void givenUpOn.add(version));
}

async function ensureBuiltAs(
  name: string,
  toolchain: Toolchain,
  settings: RunnerSettings,
  getSource: () => Promise<Source>,
): Promise<BuildOutcome> {
  const folder = path.join(settings.cacheFolder, name);
  const entryFile = path.join(folder, ENTRY_FILE);

  if (!fs.existsSync(entryFile)) {
    const source = await getSource();
    const prebuilt = await ensurePrebuilt(toolchain.prebuild?.(source), settings);
    fs.mkdirSync(settings.cacheFolder, { recursive: true, mode: 0o700 });
    pruneNowAndThen(settings.cacheFolder);
    const draft = path.join(settings.cacheFolder, draftName(name));
    fs.mkdirSync(draft);
    try {
      // Under root, programs run as nobody. The folder above keeps the host's users out.
      fs.chmodSync(draft, 0o755);
      const compiled = await whileMaking(
        draft,
        compile({ source, toolchain, folder: draft, prebuilt }, settings),
      );
      if (!compiled.ok) return { ok: false, log: compiled.log };
      // Some compilers also print that all is well.
      if (/warning/i.test(compiled.log))
        fs.writeFileSync(path.join(draft, WARNINGS_FILE), compiled.log);
      fs.writeFileSync(path.join(draft, ENTRY_FILE), source.entry);
      publish(draft, folder);
    } finally {
      fs.rmSync(draft, { recursive: true, force: true });
    }
  }
  markUsed(folder);
  return { ok: true, build: { folder, toolchain, entry: fs.readFileSync(entryFile, "utf8") } };
}

async function toolchainFor({ language }: SourceProgram): Promise<Toolchain> {
  const toolchain = await findToolchain(language);
  if (toolchain) return toolchain;
  const { name, advice } = languageOf(language);
  throw new Error(`${name} is not installed. ${advice}`);
}

async function requireSource({ hash }: SourceProgram, fetchSource: FetchSource): Promise<Source> {
  const source = await fetchSource(hash);
  if (!source) throw new Error(`The source ${hash.slice(0, 12)} is no longer there.`);
  return source;
}

/** Finds the build of a bot as it arrives in the cache, or makes it. Rejects for a failure of ours. */
export async function buildNewBot(
  program: SourceProgram,
  settings: RunnerSettings,
  fetchSource: FetchSource,
): Promise<BuildOutcome> {
  const toolchain = await toolchainFor(program);
  const name = buildName(program.hash, keyOf(program, toolchain));
  return ensureBuiltAs(name, toolchain, settings, () => requireSource(program, fetchSource));
}

/**
 * As `buildNewBot`, but for a program that was accepted before, perhaps by an earlier release. It
 * must be able to play, wherever and whenever it is built again.
 */
export async function ensureBuilt(
  program: SourceProgram,
  settings: RunnerSettings,
  fetchSource: FetchSource,
): Promise<BuildOutcome> {
  const toolchain = await toolchainFor(program);
  const strictKey = keyOf(program, toolchain);
  const strictName = buildName(program.hash, strictKey);
  const getSource = (): Promise<Source> => requireSource(program, fetchSource);
  const { lenientBuild } = toolchain;
  if (!lenientBuild) return ensureBuiltAs(strictName, toolchain, settings, getSource);

  const lenientName = buildName(program.hash, digest([strictKey, "lenient"]));
  if (!fs.existsSync(path.join(settings.cacheFolder, lenientName))) {
    const strict = await ensureBuiltAs(strictName, toolchain, settings, getSource);
    if (strict.ok) return strict;
  }
  const lenient = { ...toolchain, build: lenientBuild, prebuild: undefined };
  return ensureBuiltAs(lenientName, lenient, settings, getSource);
}

/** What the compiler said of a bot that it accepted. */
export function warningsOf({ folder }: Build): string | undefined {
  const file = path.join(folder, WARNINGS_FILE);
  return fs.existsSync(file) ? fs.readFileSync(file, "utf8") : undefined;
}

/** Under root a bot runs as nobody, so an executable that only its owner may run is copied. */
export function runnableByAnyone(file: string, { cacheFolder }: RunnerSettings): string {
  const real = fs.realpathSync(file);
  const { mode, size, mtimeMs } = fs.statSync(real);
  if ((mode & 0o005) === 0o005) return real;
  const name = buildName("executable", digest([real, size, mtimeMs]));
  const copy = path.join(cacheFolder, name);
  if (fs.existsSync(copy)) {
    markUsed(copy);
    return copy;
  }
  const draft = path.join(cacheFolder, draftName(name));
  fs.mkdirSync(cacheFolder, { recursive: true, mode: 0o700 });
  fs.copyFileSync(real, draft);
  fs.chmodSync(draft, 0o755);
  fs.renameSync(draft, copy);
  return copy;
}
