import path from "node:path";
import { type Build, ensureBuilt, type FetchSource, runnableByAnyone } from "../builds/cache";
import { homeOf, launchIn, type RunnerSettings } from "../builds/layout";
import { isExecutable } from "../find-program";
import type { Program, SourceProgram } from "../jobs";
import type { Launch } from "../launch";
import type { Confinement } from "../sandbox/bubblewrap";
import type { Mount } from "../sandbox/mounts";
import { RECIPES } from "../toolchains";
import { LIBRARY_LINKS, showing } from "../toolchains/search";
import type { BotTerms } from "./bot";

/** How to start a program as a bot, and what it is allowed. */
export interface BotPlan {
  launch: Launch;
  terms: Omit<BotTerms, "noTimeout">;
}

/** Runtimes, thread stacks and untouched arrays reserve far more memory than they use. */
const SPARE_RESERVE_MB = 2048;

const UNKNOWN_LANGUAGE = { startMs: 200, flush: "most languages hold back output to a pipe" };

function confined(mounts: Mount[], memoryMb: number): Confinement {
  return { role: "bot", mounts, reserveMb: memoryMb + SPARE_RESERVE_MB };
}

export function sourceLaunch(
  { folder, toolchain, entry }: Build,
  memoryMb: number,
  settings: RunnerSettings,
): Launch {
  const home = homeOf(folder, settings);
  const places = { home, product: path.join(home, toolchain.product ?? ""), scratch: "/tmp" };
  const invocation = toolchain.run(entry, places, memoryMb);
  return launchIn(folder, invocation, confined(toolchain.mounts, memoryMb), settings);
}

async function planSource(
  program: SourceProgram,
  memoryMb: number,
  settings: RunnerSettings,
  fetchSource: FetchSource,
): Promise<BotPlan> {
  const outcome = await ensureBuilt(program, settings, fetchSource);
  if (!outcome.ok) throw new Error(`A bot did not build:\n${outcome.log}`);

  const { startMs, runtimeMb, flush } = RECIPES[program.language];
  return {
    launch: sourceLaunch(outcome.build, memoryMb, settings),
    terms: { startMs, flush, memoryMb: memoryMb + runtimeMb },
  };
}

function unconfined(command: string[]): Launch {
  return { command, cwd: process.cwd(), env: process.env };
}

function planExecutable(file: string, memoryMb: number, settings: RunnerSettings): BotPlan {
  if (!isExecutable(file)) throw new Error(`${file} is not an executable file.`);
  const terms = { ...UNKNOWN_LANGUAGE, memoryMb, unchecked: file };
  if (!settings.sandbox) return { launch: unconfined([path.resolve(file)]), terms };
  const at = path.join("/bot", path.basename(file));
  const mounts = [...showing(...LIBRARY_LINKS), { show: runnableByAnyone(file, settings), at }];
  const env = { PATH: "/usr/local/bin:/usr/bin:/bin", HOME: "/tmp", LANG: "C.UTF-8" };
  return {
    launch: { command: [at], cwd: "/bot", env, confinement: confined(mounts, memoryMb) },
    terms,
  };
}

/** A command's memory has no limit, since we don't know what its runtime needs. */
function planCommand(line: string): BotPlan {
  const unchecked = `The command ${JSON.stringify(line)}`;
  return {
    launch: unconfined(["/bin/sh", "-c", line]),
    terms: { ...UNKNOWN_LANGUAGE, memoryMb: Number.POSITIVE_INFINITY, unchecked },
  };
}

export async function planBot(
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
      return planCommand(program.line);
  }
}
