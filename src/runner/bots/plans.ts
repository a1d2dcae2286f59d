import path from "node:path";
import { type Build, ensureBuilt, type FetchSource, runnableByAnyone } from "../builds/cache";
import { homeOf, launchIn, type RunnerSettings } from "../builds/layout";
import type { ThreadSign } from "../clock/compilers";
import { isExecutable } from "../find-program";
import type { Program } from "../jobs";
import { languageOf } from "../languages";
import { shortfallIn } from "../languages/libraries";
import type { Launch } from "../launch";
import type { Confinement } from "../sandbox/bubblewrap";
import { INSIDE, type Mount } from "../sandbox/mounts";
import type { SourceProgram } from "../source";
import { LIBRARY_LINKS, showing } from "../toolchains/search";
import type { BotTerms } from "./bot";
import { knownCause } from "./causes";

/** How to start a program as a bot, and what it is allowed. */
export interface BotPlan {
  launch: Launch;
  terms: Omit<BotTerms, "noTimeout">;
  compilerThreads?: ThreadSign[];
}

/** Runtimes, thread stacks and untouched arrays reserve far more memory than they use. */
const SPARE_RESERVE_MB = 2048;

/** Every thread of an executable may have a stack of the full size. It is the user's own program. */
const EXECUTABLES_STACKS = 64;

const UNKNOWN_LANGUAGE = {
  startMs: 200,
  flush: "most languages hold back output to a pipe",
  causeOfCrash: knownCause,
};

function confined(mounts: Mount[], memoryMb: number, stacks = 0): Confinement {
  return { role: "bot", mounts, reserveMb: (1 + stacks) * memoryMb + SPARE_RESERVE_MB };
}

export function sourceLaunch(
  { folder, toolchain, entry }: Build,
  memoryMb: number,
  settings: RunnerSettings,
  { hasOwnCopy = false } = {},
): Launch {
  const home = homeOf(folder, settings);
  const places = { home, product: path.join(home, toolchain.product ?? ""), scratch: "/tmp" };
  const invocation = toolchain.run(entry, places, memoryMb);
  const terms = {
    confinement: confined(toolchain.mounts, memoryMb, invocation.fullStacks),
    stackMb: memoryMb,
    hasOwnCopy,
  };
  return launchIn(folder, invocation, terms, settings);
}

async function planSource(
  program: SourceProgram,
  memoryMb: number,
  settings: RunnerSettings,
  fetchSource: FetchSource,
): Promise<BotPlan> {
  const outcome = await ensureBuilt(program, settings, fetchSource);
  if (!outcome.ok) throw new Error(`A bot did not build:\n${outcome.log}`);

  const language = languageOf(program.language);
  const { startMs, runtimeMb, flush, slowStart, outOfMemory } = language;
  const causeOfCrash = (stderr: string): string | undefined =>
    shortfallIn(stderr, language, outcome.build.toolchain) ??
    knownCause(stderr, language.crashCauses);
  return {
    launch: sourceLaunch(outcome.build, memoryMb, settings, { hasOwnCopy: true }),
    terms: { startMs, flush, slowStart, outOfMemory, causeOfCrash, memoryMb: memoryMb + runtimeMb },
    compilerThreads: outcome.build.toolchain.compilerThreads,
  };
}

function unconfined(command: string[], stackMb: number): Launch {
  return { command, cwd: process.cwd(), env: process.env, stackMb };
}

function planExecutable(file: string, memoryMb: number, settings: RunnerSettings): BotPlan {
  if (!isExecutable(file)) throw new Error(`${file} is not an executable file.`);
  const terms = { ...UNKNOWN_LANGUAGE, memoryMb, unchecked: file };
  if (!settings.sandbox) return { launch: unconfined([path.resolve(file)], memoryMb), terms };
  const at = path.join(INSIDE.build, path.basename(file));
  const mounts = [...showing(...LIBRARY_LINKS), { show: runnableByAnyone(file, settings), at }];
  const env = { PATH: "/usr/local/bin:/usr/bin:/bin", HOME: "/tmp", LANG: "C.UTF-8" };
  const confinement = confined(mounts, memoryMb, EXECUTABLES_STACKS);
  return {
    launch: { command: [at], cwd: INSIDE.source, env, stackMb: memoryMb, confinement },
    terms,
  };
}

/** A command's memory has no limit, since we don't know what its runtime needs. */
function planCommand(line: string, stackMb: number): BotPlan {
  const unchecked = `The command ${JSON.stringify(line)}`;
  return {
    launch: unconfined(["/bin/sh", "-c", line], stackMb),
    terms: { ...UNKNOWN_LANGUAGE, memoryMb: Number.POSITIVE_INFINITY, unchecked },
  };
}

async function planProgram(
  program: Program,
  memoryMb: number,
  settings: RunnerSettings,
  fetchSource: FetchSource,
): Promise<BotPlan> {
  switch (program.kind) {
    case "source":
      return planSource(program, memoryMb, settings, fetchSource);
    case "executable":
      return planExecutable(program.path, memoryMb, settings);
    case "command":
      return planCommand(program.line, memoryMb);
  }
}

export async function planBot(
  program: Program,
  memoryMb: number,
  settings: RunnerSettings,
  fetchSource: FetchSource,
): Promise<BotPlan> {
  const plan = await planProgram(program, memoryMb, settings, fetchSource);
  const { launch } = plan;
  // An added language may set any variable, so no list of reserved names could hold them all.
  const taken = Object.keys(program.variables ?? {}).find((name) =>
    Object.hasOwn(launch.env, name),
  );
  if (taken && program.kind === "source") {
    throw new Error(`${taken} can't be a parameter: it is set in order to start the bot.`);
  }
  return { ...plan, launch: { ...launch, env: { ...launch.env, ...program.variables } } };
}
