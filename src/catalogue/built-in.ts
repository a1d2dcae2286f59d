import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { at, currentRules, type Game, type League, rulesLeagueOf } from "@/engine";
import { GAMES } from "@/games";
import { languageOf } from "@/runner/languages";
import { PACKAGE_ROOT } from "@/runner/package-root";
import type { LanguageId, Source } from "@/runner/source";
import type { GameKit } from "./kit";
import { localesAmong, statementFileIn } from "./statement-files";

export const BUILT_IN_GAMES = GAMES;

function shippedFile(game: Game, ...names: string[]): string {
  return path.join(PACKAGE_ROOT, "dist", "games", game.id, ...names);
}

export function statementText(game: Game, locale?: string): string {
  const file = statementFileIn(readdirSync(shippedFile(game)), locale);
  return readFileSync(shippedFile(game, file), "utf8");
}

export function starterText(game: Game, language: LanguageId): string | undefined {
  const file = shippedFile(game, "starters", `starter${at(languageOf(language).extensions, 0)}`);
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

/** The build has bundled each into one JavaScript file. */
export function houseBotSource(game: Game, name: string, league?: League): Source {
  const edition = league && `${name}.${rulesLeagueOf(league)}.js`;
  const entry = edition && existsSync(shippedFile(game, "bots", edition)) ? edition : `${name}.js`;
  const content = readFileSync(shippedFile(game, "bots", entry));
  return { language: "javascript", entry, files: [{ path: entry, content }] };
}

export function kitOfBuiltIn(game: Game, version = currentRules(game).version): GameKit {
  const { id, name, tagline, seats, options, leagues, houseBots, view } = game;
  return {
    id,
    name,
    tagline,
    seats,
    options,
    leagues,
    houseBots,
    version,
    scoreWords: view,
    hasOpenOptions: false,
    playback: game,
    statement: (locale) => statementText(game, locale),
    locales: () => localesAmong(readdirSync(shippedFile(game))),
    starter: (language) => starterText(game, language),
    houseBot: (bot, league) => houseBotSource(game, bot, league),
    jobFor: () => ({ game: id, rulesVersion: version }),
  };
}
