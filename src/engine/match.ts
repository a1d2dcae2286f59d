import { type Contestant, withTimeLimits } from "./contestant";
import { currentRules, type Game } from "./game";
import { type League, rulesLeagueOf } from "./leagues";
import { at } from "./lists";
import { describeSeats, leagueRules } from "./manifest";
import type { Options } from "./options";
import { REPLAY_FORMAT, type Replay } from "./replay";
import type { Reply } from "./rules";

export interface MatchSetup {
  league: League;
  seed: string;
  /** The league's own options, unless given. */
  options?: Options;
  /** The newest, unless given. */
  rulesVersion?: number;
}

/** Plays one match. Bots are asked one at a time, so that they never compete for a core. */
export async function playMatch(
  game: Game,
  setup: MatchSetup,
  contestants: readonly Contestant[],
): Promise<Replay> {
  if (!game.seats.includes(contestants.length)) {
    throw new RangeError(`${game.name} takes ${describeSeats(game)} bots`);
  }
  const { league, seed } = setup;
  const { limits, options: defaults } = leagueRules(game, league);
  const options = setup.options ?? defaults;
  const { rulesVersion = currentRules(game).version } = setup;
  const rules = game.rules.find(({ version }) => version === rulesVersion);
  if (!rules) throw new RangeError(`The rules of ${game.name} have no version ${rulesVersion}`);
  const seats = contestants.length;
  const state = rules.start({ league: rulesLeagueOf(league), seed, options, seats });
  const askers = contestants.map((contestant) => withTimeLimits(contestant, limits));
  const turns: Replay["turns"] = [];

  for (;;) {
    const replies: (Reply | null)[] = contestants.map(() => null);
    for (const prompt of rules.prompts(state)) {
      replies[prompt.seat] = await at(askers, prompt.seat)(prompt, turns.length + 1);
    }
    turns.push(replies);
    const { farewells = [], outcome } = rules.playTurn(state, replies);
    for (const { seat, input } of farewells) await at(contestants, seat).dismiss?.(input);
    if (!outcome) continue;
    const header = { format: REPLAY_FORMAT, game: game.id, rulesVersion };
    return { ...header, league, options, seed, result: outcome, turns };
  }
}
