import { type BotPlan, planBot } from "./bots/plans";
import { withBots } from "./bots/table";
import { buildNewBot, type FetchSource, warningsOf } from "./builds/cache";
import type { RunnerSettings } from "./builds/layout";
import { failure, messageOf } from "./errors";
import type { BuildJob, BuildResult, Job, MatchJob, MatchResult } from "./jobs";
import { officialOf } from "./officials";
import { RefereeFailure } from "./referees/referee-process";

async function runBuild(
  { program }: BuildJob,
  settings: RunnerSettings,
  fetchSource: FetchSource,
): Promise<BuildResult> {
  const startedAt = performance.now();
  const outcome = await buildNewBot(program, settings, fetchSource);
  // A build has its worker's core to itself, so the time it took stands for its processor time.
  const cpuMs = performance.now() - startedAt;
  if (!outcome.ok) return { status: "rejected", log: outcome.log, cpuMs };
  return { status: "built", warnings: warningsOf(outcome.build), cpuMs };
}

async function runMatch(
  job: MatchJob,
  settings: RunnerSettings,
  fetchSource: FetchSource,
): Promise<MatchResult> {
  const before = process.cpuUsage();
  const { memoryMb, play } = officialOf(job, settings, fetchSource);
  const plans: BotPlan[] = [];
  for (const program of job.programs) {
    plans.push(await planBot(program, memoryMb, settings, fetchSource));
  }
  const { result, botsCpuMs, ...printed } = await withBots(plans, job.noTimeout ?? false, play);
  const { user, system } = process.cpuUsage(before);
  const cpuMs = botsCpuMs + result.outsideMs + (user + system) / 1000;
  return { status: "played", replay: result.replay, ...printed, cpuMs };
}

/** Never rejects: a failure of ours is a result. */
export async function runJob(
  job: Job,
  settings: RunnerSettings,
  fetchSource: FetchSource,
): Promise<BuildResult | MatchResult> {
  try {
    return job.kind === "build"
      ? await runBuild(job, settings, fetchSource)
      : await runMatch(job, settings, fetchSource);
  } catch (error) {
    const failed = failure(messageOf(error));
    return error instanceof RefereeFailure ? { ...failed, isReferees: true } : failed;
  }
}
