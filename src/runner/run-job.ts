import { leagueRules, playMatch } from "@/engine";
import { findGame } from "@/games";
import { type BotPlan, planBot } from "./bots/plans";
import { withBots } from "./bots/table";
import { buildNewBot, type FetchSource } from "./builds/cache";
import type { RunnerSettings } from "./builds/layout";
import { failure, messageOf } from "./errors";
import type { BuildJob, BuildResult, Job, MatchJob, MatchResult } from "./jobs";

async function runBuild(
  { program }: BuildJob,
  settings: RunnerSettings,
  fetchSource: FetchSource,
): Promise<BuildResult> {
  const startedAt = performance.now();
  const outcome = await buildNewBot(program, settings, fetchSource);
  // A build has its worker's core to itself, so the time it took stands for its processor time.
  const cpuMs = performance.now() - startedAt;
  return outcome.ok ? { status: "built", cpuMs } : { status: "rejected", log: outcome.log, cpuMs };
}

async function runMatch(
  job: MatchJob,
  settings: RunnerSettings,
  fetchSource: FetchSource,
): Promise<MatchResult> {
  const game = findGame(job.game);
  if (!game) return failure(`This worker does not know the game ${JSON.stringify(job.game)}.`);
  const before = process.cpuUsage();
  const { memoryMb } = leagueRules(game, job.league).limits;
  const plans: BotPlan[] = [];
  for (const program of job.programs) {
    plans.push(await planBot(program, memoryMb, settings, fetchSource));
  }
  const { result, stderr, botsCpuMs } = await withBots(plans, job.noTimeout ?? false, (bots) =>
    playMatch(game, job, bots),
  );
  const { user, system } = process.cpuUsage(before);
  return { status: "played", replay: result, stderr, cpuMs: botsCpuMs + (user + system) / 1000 };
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
    return failure(messageOf(error));
  }
}
