import { isDeepStrictEqual } from "node:util";
import {
  at,
  duel,
  type HouseBot,
  isPuzzle,
  type LeagueTerms,
  type Manifest,
  STANDARD_LIMITS,
} from "@/engine";
import { HIGHEST_LEVEL } from "@/runner/referees/limits";
import { badField, type GameJson } from "./game-json";

const UNTOLD_NEWS = "The rules change here, so read them again.";

type BotPlaces = ReadonlyMap<string, string>;

/** A puzzle is ranked by score and Legend has no way out, so a boss there is only a house bot. */
function guardsGate(game: GameJson, league: string): boolean {
  return !isPuzzle(game) && league !== "legend";
}

/** Each league keeps the options, level and limits that it leaves out. */
function leaguesOf(game: GameJson, places: BotPlaces): Manifest["leagues"] {
  const isJar = typeof game.referee !== "string";
  let below: LeagueTerms | undefined;
  const entries = game.leagues.map(({ id, boss, ...own }, index) => {
    if (own.level && !isJar) {
      throw badField(`leagues[${index}].level`, 'is only for a CodinGame jar. Use "options".');
    }
    const level = own.level ?? own.options?.level ?? below?.options.level ?? HIGHEST_LEVEL;
    const options = { ...(own.options ?? below?.options), ...(isJar && { level }) };
    const limits = { ...STANDARD_LIMITS, ...game.limits, ...below?.limits, ...own.limits };
    const hasChanged = below && !isDeepStrictEqual(options, below.options);
    const news = own.news ?? (hasChanged ? UNTOLD_NEWS : undefined);
    const guard = guardsGate(game, id) && [...places].find(([, place]) => place === boss)?.[0];
    below = { options, limits, news, gate: guard ? duel(guard) : undefined };
    return [id, below];
  });
  return Object.fromEntries(entries);
}

function houseBotsOf(game: GameJson, places: BotPlaces): HouseBot[] {
  return [...places].map(([name, place]) => {
    const { description = "", league } = game.bots[name] ?? {};
    const home = game.leagues.find(({ boss }) => boss === place) ?? at(game.leagues, 0);
    const isBoss = home.boss === place && guardsGate(game, home.id);
    return { name, description, league: isBoss ? undefined : (league ?? home.id) };
  });
}

export function manifestOf(game: GameJson, places: BotPlaces): Manifest {
  const { id, name = id, tagline = "" } = game;
  return {
    id,
    name,
    tagline,
    seats: [...new Set(game.seats)].sort((a, b) => a - b),
    options: {},
    leagues: leaguesOf(game, places),
    houseBots: houseBotsOf(game, places),
  };
}
