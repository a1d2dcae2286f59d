import { existsSync, readFileSync, statSync } from "node:fs";
import type { GameKit } from "@/catalogue/kit";
import {
  ALL_LEAGUES,
  at,
  describeSeats,
  isAbove,
  type League,
  leagueRules,
  listedLeagues,
  type Options,
  type Parsed,
  parseSeed,
  quote,
  resolveOptions,
  secureSeed,
  unknownChoice,
} from "@/engine";
import { decodeText } from "@/runner/reading/text";
import { UsageError } from "../errors";
import type { MatchFlags } from "./flags";
import { gameNamed } from "./games";

const MAX_OPTION_FILE_BYTES = 1024 * 1024;

/** What all the matches of one command share. */
export interface Setup {
  game: GameKit;
  /** The game as it was typed, which for a pack is its path. */
  named: string;
  league: League;
  options: Options;
  /** The seed that those of the matches are derived from. */
  seed: string;
}

export async function resolveSetup(named: string, flags: MatchFlags): Promise<Setup> {
  return setupOf(await gameNamed(named), named, flags);
}

export function setupOf(game: GameKit, named: string, flags: MatchFlags): Setup {
  const league = leagueNamed(game, flags.league ?? usualLeague(game));
  const given = [
    ...flags.shortFlags.map(([letter, value]) => [optionWithFlag(game, letter), value] as const),
    ...(flags.option ?? []),
  ];
  const defaults = leagueRules(game, league).options;
  const options = game.hasOpenOptions
    ? openOptions(defaults, given)
    : orUsageError(resolveOptions(game.options, defaults, given, readOptionFile));
  const seed = flags.seed === undefined ? secureSeed() : orUsageError(parseSeed(flags.seed));
  return { game, named, league, options, seed };
}

/** Bronze, or else the game's highest. */
function usualLeague(game: GameKit): League {
  const listed = listedLeagues(game);
  return listed.includes("bronze") ? "bronze" : at(listed, listed.length - 1);
}

/** An organiser can add leagues above a game's last, so those are its own too. */
export function leagueNamed(game: GameKit, text: string): League {
  const listed = listedLeagues(game);
  const isOwn = (league: League): boolean =>
    listed.includes(league) || listed.every((other) => isAbove(league, other));
  const own = ALL_LEAGUES.filter(isOwn);
  const league = own.find((each) => each === text);
  if (!league) throw new UsageError(unknownChoice("league", text, own));
  return league;
}

/** A value is text where the league's own is, and otherwise a number or a truth if it reads as one. */
function openOptions(defaults: Options, given: (readonly [string, string])[]): Options {
  const entries = given.map(([name, text]) => {
    const usual = Object.hasOwn(defaults, name) ? typeof defaults[name] : undefined;
    const isLiteral = usual !== "string" && /^(true|false|-?(0|[1-9]\d{0,14})(\.\d+)?)$/.test(text);
    const value: Options[string] = isLiteral ? JSON.parse(text) : text;
    if (usual && typeof value !== usual) {
      const wanted = usual === "number" ? "a number" : "true or false";
      throw new UsageError(`Option ${name} is ${wanted}, not ${quote(text)}.`);
    }
    if (!usual)
      console.error(`The league has no option ${quote(name)}. The referee may ignore it.`);
    return [name, value];
  });
  return { ...defaults, ...Object.fromEntries(entries) };
}

export function requireSeats(game: GameKit, count: number): void {
  if (game.seats.includes(count)) return;
  throw new UsageError(`${game.name} takes ${describeSeats(game)} bots, not ${count}.`);
}

function orUsageError<Value>(parsed: Parsed<Value>): Value {
  if (!parsed.ok) throw new UsageError(parsed.message);
  return parsed.value;
}

function optionWithFlag(game: GameKit, letter: string): string {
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
