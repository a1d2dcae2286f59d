import { sourceLaunch } from "../bots/plans";
import { ensureBuilt, type FetchSource } from "../builds/cache";
import type { RunnerSettings } from "../builds/layout";
import type { OutsideReferee } from "../jobs";
import { REFEREE_LIMITS } from "./limits";
import { type HiredReferee, hireProgram } from "./program";
import { RefereeFailure } from "./referee-process";

/** Builds a pack's referee, unless that is done, and starts it in the sandbox as a bot would be. */
export async function hireReferee(
  { program }: OutsideReferee,
  settings: RunnerSettings,
  fetchSource: FetchSource,
): Promise<HiredReferee> {
  const outcome = await ensureBuilt(program, settings, fetchSource);
  if (!outcome.ok)
    throw new RefereeFailure(`The referee does not build.\n${outcome.log.trimEnd()}`);
  return hireProgram(sourceLaunch(outcome.build, REFEREE_LIMITS.memoryMb, settings));
}
