import { isAbove, LEAGUES, type League, type RulesLeague } from "./leagues";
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

/**
 * A bot that ships with the game. Its source is `bots/<name>.bot.ts` in the game's folder. If that
 * would break a lower league's rules, `bots/<name>.<league>.bot.ts` plays there in its place.
 */
export interface HouseBot {
  name: string;
  description: string;
  /** Where it is ranked among the players. A boss has none, and the champion has the top league. */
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
  leagues: Leagues;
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

/** A game's leagues from the lowest to the top one, which has no gate. */
export function leaguesOfGame(game: Game): League[] {
  return LEAGUES.slice(0, Object.keys(game.leagues).length + 1);
}

export function leagueRules(game: Game, league: League): LeagueRules {
  const reached = LEAGUES.filter((other) => !isAbove(other, league));
  return reached.flatMap((other) => game.leagues[other] ?? []).at(-1) ?? game.leagues["wood-2"];
}

/** The name of the house bot that guards the way out of a league, if one does. */
export function bossOf(game: Game, league: League): string | undefined {
  const gate = game.leagues[league]?.gate;
  return gate?.kind === "duel" ? gate.boss : undefined;
}

/** The bot to beat in a league: its boss, or in the top league the champion. */
export function rivalOf(game: Game, league: League): string | undefined {
  if (game.leagues[league]) return bossOf(game, league);
  return game.houseBots.find((bot) => bot.league === league)?.name;
}

/** What is new to a bot that moves from one league up to another. Empty if the rules are alike. */
export function newsBetween(game: Game, from: League, to: League): string[] {
  const entered = LEAGUES.filter((league) => isAbove(league, from) && !isAbove(league, to));
  return entered.flatMap((league) => game.leagues[league]?.news ?? []);
}
