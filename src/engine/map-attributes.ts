import type { Playback } from "./game";
import { rulesLeagueOf } from "./leagues";
import type { Replay } from "./replay";
import { type Values, valuesFrom } from "./values";

/** What a match's map was like. A pack's replay records it, and built-in rules make the map again. */
export function mapAttributes(replay: Replay, games: readonly Playback[]): Values {
  return valuesFrom(
    Object.entries(replay.record ? (replay.record.map ?? {}) : remake(replay, games)),
  );
}

function remake(replay: Replay, games: readonly Playback[]): Values {
  const { game, rulesVersion, league, seed, options, result } = replay;
  const versions = games.find(({ id }) => id === game)?.rules;
  const rules = versions?.find(({ version }) => version === rulesVersion);
  const setup = { league: rulesLeagueOf(league), seed, options, seats: result.scores.length };
  return rules?.map?.(rules.start(setup), setup) ?? {};
}
