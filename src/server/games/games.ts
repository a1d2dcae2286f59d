import { starterText } from "@/catalogue/built-in";
import { type Game, unknownChoice } from "@/engine";
import type { LanguageId } from "@/runner/language-ids";
import { LANGUAGES } from "@/runner/languages";
import type { Context } from "../context";
import type { Player } from "../database/schema";
import { Refusal } from "../refusal";

export function gameById({ games }: Context, id: string): Game {
  const game = games.find((candidate) => candidate.id === id);
  if (game) return game;
  const ids = games.map((known) => known.id);
  throw new Refusal("not-found", unknownChoice("game", id, ids));
}

export function houseDescription(context: Context, { houseGame, name, isCopy }: Player): string {
  if (isCopy) return "A copy of a player's bot.";
  const bots = context.games.find(({ id }) => id === houseGame)?.houseBots;
  return bots?.find((bot) => bot.name === name)?.description ?? "";
}

export interface Starter {
  language: LanguageId;
  fileName: string;
  source: string;
}

export function starters(context: Context, gameId: string): Starter[] {
  const game = gameById(context, gameId);
  return context.host.languages.flatMap(({ id }) => {
    const source = starterText(game, id);
    return source ? { language: id, fileName: LANGUAGES[id].defaultFile, source } : [];
  });
}
