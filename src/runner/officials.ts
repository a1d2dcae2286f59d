import { type Contestant, leagueRules, playMatch, type Replay, refereeMatch } from "@/engine";
import { findGame } from "@/games";
import type { FetchSource } from "./builds/cache";
import type { RunnerSettings } from "./builds/layout";
import type { MatchJob } from "./jobs";
import { hireReferee } from "./referees";

/** Whoever runs a match: a built-in game's rules in this process, or a pack's referee in its own. */
interface Official {
  /** For each bot. */
  memoryMb: number;
  /** Gives the replay, and the time that was used in other processes than the bots' and ours. */
  play(bots: Contestant[]): Promise<{ replay: Replay; outsideMs: number }>;
}

export function officialOf(
  job: MatchJob,
  settings: RunnerSettings,
  fetchSource: FetchSource,
): Official {
  const { referee, options = {}, rulesVersion = 0 } = job;
  if (!referee) return builtInOfficial(job);
  const { pack } = referee;
  return {
    memoryMb: pack.limits.memoryMb,
    async play(bots) {
      const hired = await hireReferee(referee, settings, fetchSource, job.noTimeout);
      try {
        const replay = await refereeMatch({ ...job, options, rulesVersion, pack }, hired, bots);
        return { replay, outsideMs: hired.usedMs };
      } finally {
        await hired.release();
      }
    },
  };
}

function builtInOfficial(job: MatchJob): Official {
  const game = findGame(job.game);
  if (!game) throw new Error(`This worker does not know the game ${JSON.stringify(job.game)}.`);
  return {
    memoryMb: leagueRules(game, job.league).limits.memoryMb,
    play: async (bots) => ({ replay: await playMatch(game, job, bots), outsideMs: 0 }),
  };
}
