import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { at, type Game, type League, rulesLeagueOf } from "@/engine";
import type { LanguageId } from "./language-ids";
import { LANGUAGES } from "./languages";
import { PACKAGE_ROOT } from "./package-root";
import type { Source } from "./source";

function shippedFile(game: Game, ...names: string[]): string {
  return path.join(PACKAGE_ROOT, "dist", "games", game.id, ...names);
}

/** The whole statement, with the parts for every league. */
export function statementText(game: Game): string {
  return readFileSync(shippedFile(game, "statement.md"), "utf8");
}

/** The game's starter bot in a language, if it has one. */
export function starterText(game: Game, language: LanguageId): string | undefined {
  const file = shippedFile(game, "starters", `starter${at(LANGUAGES[language].extensions, 0)}`);
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

/**
 * A boss or house bot, which the build has bundled into one JavaScript file. To play away from its
 * own league, name that league: the bot may have an edition for it.
 */
export function houseBotSource(game: Game, name: string, league?: League): Source {
  const edition = league && `${name}.${rulesLeagueOf(league)}.js`;
  const entry = edition && existsSync(shippedFile(game, "bots", edition)) ? edition : `${name}.js`;
  const content = readFileSync(shippedFile(game, "bots", entry));
  return { language: "javascript", entry, files: [{ path: entry, content }] };
}
