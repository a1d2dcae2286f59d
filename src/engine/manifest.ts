import { ALL_LEAGUES, isAbove, type League, leagueAbove } from "./leagues";
import { at } from "./lists";
import type { OptionSpec, Options } from "./options";
import type { Outcome } from "./rules";

export const MOST_SEATS = 8;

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

export interface LeagueTerms {
  options: Options;
  limits: Limits;
  /** A league with none is a ladder's top, until an organiser gives it a boss. */
  gate?: Gate;
  /** What changes from the league below, if anything does. A promoted bot is then checked again. */
  news?: string;
}

/** A bot that comes with the game. */
export interface HouseBot {
  name: string;
  description: string;
  /** Where it is ranked among the players. A boss has none, and the champion has the top league. */
  league?: League;
}

/** What a game is, apart from how it is played and how it looks. */
export interface Manifest {
  id: string;
  name: string;
  /** One sentence for the game's card. */
  tagline: string;
  /** How many bots a match may have, the fewest first. */
  seats: readonly number[];
  options: Readonly<Record<string, OptionSpec>>;
  /** A league above the last keeps that one's options and limits. */
  leagues: Readonly<Partial<Record<League, LeagueTerms>>>;
  houseBots: readonly HouseBot[];
}

type WithLeagues = Pick<Manifest, "leagues">;

/** The leagues for which the game has terms of their own, the lowest first. */
export function listedLeagues(game: WithLeagues): League[] {
  return ALL_LEAGUES.filter((league) => game.leagues[league]);
}

export function lowestLeague(game: WithLeagues): League {
  return at(listedLeagues(game), 0);
}

/** Where the way out of a league leads. A game's list may skip some. */
export function nextLeague(game: WithLeagues, league: League): League | undefined {
  return listedLeagues(game).find((other) => isAbove(other, league)) ?? leagueAbove(league);
}

/** A game's leagues from the lowest, or from another, up to the first that has no gate. */
export function leaguesOfGame(game: WithLeagues, from = lowestLeague(game)): League[] {
  const next = game.leagues[from]?.gate && nextLeague(game, from);
  return next ? [from, ...leaguesOfGame(game, next)] : [from];
}

export function leagueRules<Terms extends LeagueTerms>(
  game: { leagues: Readonly<Partial<Record<League, Terms>>> },
  league: League,
): Terms {
  const reached = listedLeagues(game).findLast((other) => !isAbove(other, league));
  return game.leagues[reached ?? lowestLeague(game)] as Terms;
}

/** The name of the house bot that guards the way out of a league, if one does. */
export function bossOf(game: Manifest, league: League): string | undefined {
  const gate = game.leagues[league]?.gate;
  return gate?.kind === "duel" ? gate.boss : undefined;
}

/** The bot to beat in a league: its boss, or in the top league the champion. */
export function rivalOf(game: Manifest, league: League): string | undefined {
  if (game.leagues[league]?.gate) return bossOf(game, league);
  return game.houseBots.find((bot) => bot.league === league)?.name;
}

/** What is new to a bot that moves from one league up to another. Empty if the rules are alike. */
export function newsBetween(game: Manifest, from: League, to: League): string[] {
  const entered = ALL_LEAGUES.filter((league) => isAbove(league, from) && !isAbove(league, to));
  return entered.flatMap((league) => game.leagues[league]?.news ?? []);
}

/** A game for one alone, whose bots are ranked by their mean score. */
export function isPuzzle({ seats }: Pick<Manifest, "seats">): boolean {
  return seats.every((count) => count === 1);
}

/** The seat counts at which bots meet, the fewest first. */
export function tableSizes({ seats }: Pick<Manifest, "seats">): number[] {
  return seats.filter((count) => count > 1);
}

/** "2, 3 or 4". */
export function describeSeats({ seats }: Pick<Manifest, "seats">): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(seats.map(String));
}
