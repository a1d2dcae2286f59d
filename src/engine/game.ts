import { LEAGUES, type League, type RulesLeague } from "./leagues";
import { at } from "./lists";
import type { Gate, LeagueTerms, Manifest } from "./manifest";
import type { BaseFrame, Rules } from "./rules";
import type { GameView } from "./view";

export interface LeagueRules extends LeagueTerms {
  gate: Gate;
}

/** The leagues that have a gate. The one above the last is the top, and keeps that one's rules. */
export type Leagues = Readonly<
  Record<RulesLeague, LeagueRules> & Partial<Record<League, LeagueRules>>
>;

/** One step of a game's ladder: the way out of a league, and whatever changes on the way in. */
type Step = Partial<LeagueRules> & { gate: Gate };

export function duel(boss: string): Gate {
  return { kind: "duel", boss };
}

/** Lists a game's leagues from Wood 2 up. Each keeps the options and limits that it leaves out. */
export function risingLeagues(...steps: [LeagueRules, Step, Step, ...Step[]]): Leagues {
  let { options, limits } = steps[0];
  const entries = steps.map((step, index) => {
    options = step.options ?? options;
    limits = step.limits ?? limits;
    return [LEAGUES[index], { ...step, options, limits }];
  });
  return Object.fromEntries(entries);
}

/** What turns a game's replays into frames, and draws them. */
export interface Playback<State = unknown, Frame extends BaseFrame = BaseFrame> extends Manifest {
  /** Every version that a stored replay may name, oldest first. The last is the current one. */
  rules: readonly Rules<State, Frame>[];
  view: GameView<Frame>;
}

/**
 * A built-in game, whose rules are its referee as well as its playback. Its folder has its id for a
 * name, and holds each house bot as `bots/<name>.bot.ts`. If that would break a lower league's
 * rules, `bots/<name>.<league>.bot.ts` plays there in its place.
 */
export interface Game<State = unknown, Frame extends BaseFrame = BaseFrame>
  extends Playback<State, Frame> {
  leagues: Leagues;
}

export function currentRules<State, Frame extends BaseFrame>(
  game: Playback<State, Frame>,
): Rules<State, Frame> {
  return at(game.rules, game.rules.length - 1);
}
