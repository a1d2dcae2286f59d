import { ALL_LEAGUES } from "@/engine";
import { allLanguages } from "@/runner/languages";
import type { CodeFile } from "@/similarity";
import type { GameKit } from "./kit";

const FENCED_BLOCK = /^[ \t>]*(`{3,}|~{3,}).*\n([\s\S]*?)^[ \t>]*\1/gm;

/** The code that a game hands to every player: its starters, and the blocks in its statement. */
export function givenCode(game: GameKit): CodeFile[] {
  const leagues = ALL_LEAGUES.filter((league) => game.leagues[league]);
  const statement = game.statement().replaceAll("\r\n", "\n");
  const blocks = [...statement.matchAll(FENCED_BLOCK)].map((match) => match[2]);
  return allLanguages().flatMap(({ id, name, defaultFile }) => {
    // A block seldom says what it is written in, so it is read as each language.
    const texts = new Set([...leagues.map((league) => game.starter(id, league)), ...blocks]);
    return [...texts].flatMap((text) => (text ? { path: defaultFile, language: name, text } : []));
  });
}
