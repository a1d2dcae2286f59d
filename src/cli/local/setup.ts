import { existsSync, readFileSync, statSync } from "node:fs";
import {
  type Game,
  isLeague,
  LEAGUES,
  type League,
  leagueRules,
  type Options,
  type Parsed,
  parseSeed,
  resolveOptions,
  secureSeed,
  unknownChoice,
} from "@/engine";
import { findGame, GAMES } from "@/games";
import { decodeText } from "@/runner/reading/text";
import { UsageError } from "../errors";
import type { MatchFlags } from "./flags";

const MAX_OPTION_FILE_BYTES = 1024 * 1024;

/** What all the matches of one command share. */
export interface Setup {
  game: Game;
  league: League;
  options: Options;
  /** The seed that those of the matches are derived from. */
  seed: string;
}

export function gameNamed(gameId: string): Game {
  const game = findGame(gameId);
  const gameIds = GAMES.map(({ id }) => id);
  if (!game) throw new UsageError(unknownChoice("game", gameId, gameIds));
  return game;
}

export function resolveSetup(gameId: string, flags: MatchFlags): Setup {
  const game = gameNamed(gameId);
  const { league } = flags;
  if (!isLeague(league)) throw new UsageError(unknownChoice("league", league, LEAGUES));

  const given = [
    ...flags.shortFlags.map(([letter, value]) => [optionWithFlag(game, letter), value] as const),
    ...(flags.option ?? []),
  ];
  const defaults = leagueRules(game, league).options;
  const options = orUsageError(resolveOptions(game.options, defaults, given, readOptionFile));
  const seed = flags.seed === undefined ? secureSeed() : orUsageError(parseSeed(flags.seed));
  return { game, league, options, seed };
}

export function requireTwoSeats({ name, seats }: Game): void {
  if (!seats.includes(2)) throw new UsageError(`${name} has no matches between two bots.`);
}

function orUsageError<Value>(parsed: Parsed<Value>): Value {
  if (!parsed.ok) throw new UsageError(parsed.message);
  return parsed.value;
}

function optionWithFlag(game: Game, letter: string): string {
  const name = Object.keys(game.options).find((key) => game.options[key]?.shortFlag === letter);
  if (!name) throw new UsageError(`The flag -${letter} is not for ${game.name}.`);
  return name;
}

function readOptionFile(file: string): string | undefined {
  const stats = existsSync(file) ? statSync(file) : undefined;
  if (!stats?.isFile()) return undefined;
  if (stats.size > MAX_OPTION_FILE_BYTES) {
    throw new UsageError(`${file} is larger than the limit of 1 MB.`);
  }
  const text = decodeText(readFileSync(file));
  if (text === undefined) throw new UsageError(`${file} is binary, not text.`);
  return text;
}
