import { sourceLaunch } from "../bots/plans";
import { ensureBuilt, type FetchSource } from "../builds/cache";
import type { RunnerSettings } from "../builds/layout";
import type { OutsideReferee } from "../jobs";
import { findToolchain, languageOf } from "../languages";
import { hireJar } from "./codingame/jar-referee";
import { lineToJar } from "./codingame/warm-jvms";
import { REFEREE_LIMITS } from "./limits";
import { type HiredReferee, hireProgram } from "./program";
import { RefereeFailure } from "./referee-process";

/** Builds a pack's referee, unless that is done, and starts it in the sandbox as a bot would be. */
export async function hireReferee(
  { protocol, program }: OutsideReferee,
  settings: RunnerSettings,
  fetchSource: FetchSource,
  noTimeout?: boolean,
): Promise<HiredReferee> {
  const isJar = protocol === "codingame";
  if (isJar && !(await findToolchain("java"))) {
    const problem = "This game's referee is a CodinGame jar, and Java is not installed.";
    throw new Error(`${problem} ${languageOf("java").advice}`);
  }
  const outcome = await ensureBuilt(program, settings, fetchSource);
  if (!outcome.ok)
    throw new RefereeFailure(`The referee does not build.\n${outcome.log.trimEnd()}`);
  if (isJar) return hireJar(() => lineToJar(outcome.build, settings), noTimeout);
  return hireProgram(sourceLaunch(outcome.build, REFEREE_LIMITS.memoryMb, settings));
}
