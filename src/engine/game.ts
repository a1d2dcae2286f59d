import { type League, RULES_LEAGUES, type RulesLeague, rulesLeagueOf } from "./leagues";
import { at } from "./lists";
import type { OptionSpec, Options } from "./options";
import type { BaseFrame, Outcome, Rules } from "./rules";
import type { GameView } from "./view";

export interface Limits {
  /** A game that has a budget for the match may leave out the limits on single answers. */
  firstAnswerMs?: number;
  answerMs?: number;
  /** A budget for all of a bot's answers together. */
  matchMs?: number;
  /** Whether the time that the bot's language needs to start is added to its limits. */
  startIsFree?: boolean;
  memoryMb: number;
}

export const STANDARD_LIMITS: Limits = { firstAnswerMs: 1000, answerMs: 50, memoryMb: 768 };

/** What a bot must do to leave a league. */
export type Gate =
  | { kind: "duel"; boss: string }
  | {
      kind: "trial";
      /** How many solo games, all of which must be passed. */
      games: number;
      /** What passes one game, to follow the word "must": "clear 100 rows". */
      goal: string;
      isPassed(outcome: Outcome): boolean;
    };

export interface LeagueRules {
  options: Options;
  limits: Limits;
  gate: Gate;
  /** What changes from the league below, if anything does. A promoted bot is then checked again. */
  news?: string;
}

/**
 * A bot that ships with the game. Its source is `bots/<name>.bot.ts` in the game's folder. If that
 * would break a lower league's rules, `bots/<name>.<league>.bot.ts` plays there in its place.
 */
export interface HouseBot {
  name: string;
  description: string;
  /** Where it is ranked among the players. A bot that is only a boss has none. */
  league?: League;
}

export interface Game<State = unknown, Frame extends BaseFrame = BaseFrame> {
  /** Also the name of the game's folder. */
  id: string;
  name: string;
  /** One sentence for the game's card. */
  tagline: string;
  /** How many bots a match may have. */
  seats: readonly number[];
  options: Readonly<Record<string, OptionSpec>>;
  leagues: Readonly<Record<RulesLeague, LeagueRules>>;
  houseBots: readonly HouseBot[];
  /** Every version that a stored replay may name, oldest first. The last is the current one. */
  rules: readonly Rules<State, Frame>[];
  view: GameView<Frame>;
}

export function currentRules<State, Frame extends BaseFrame>(
  game: Game<State, Frame>,
): Rules<State, Frame> {
  return at(game.rules, game.rules.length - 1);
}

export function leagueRules(game: Game, league: League): LeagueRules {
  return game.leagues[rulesLeagueOf(league)];
}

/** The name of the house bot that guards the way out of a league, if one does. */
export function bossOf(game: Game, league: RulesLeague): string | undefined {
  const { gate } = game.leagues[league];
  return gate.kind === "duel" ? gate.boss : undefined;
}

/** What is new to a bot that moves from one league up to another. Empty if the rules are alike. */
export function newsBetween(game: Game, from: League, to: League): string[] {
  const first = RULES_LEAGUES.indexOf(rulesLeagueOf(from)) + 1;
  const last = RULES_LEAGUES.indexOf(rulesLeagueOf(to));
  return RULES_LEAGUES.slice(first, last + 1).flatMap((league) => game.leagues[league].news ?? []);
}
