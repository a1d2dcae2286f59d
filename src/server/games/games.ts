import type { Asset, GameKit } from "@/catalogue/kit";
import { unknownChoice } from "@/engine";
import type { GameStore, Store } from "../context";
import { existing } from "../database/database";
import { lookup } from "../database/prepared";
import { type Ladder, ladders, type Player } from "../database/schema";
import { Refusal } from "../refusal";

/** Its newest version. */
export function gameById(store: GameStore, id: string): GameKit {
  const game = store.games.find(id);
  if (game) return game;
  const ids = shownGames(store).map((known) => known.id);
  throw new Refusal("not-found", unknownChoice("game", id, ids));
}

/** The version that a ladder plays. */
export function gameOf({ games }: GameStore, { game, rulesVersion }: Ladder): GameKit {
  return existing(games.find(game, rulesVersion));
}

/** A data folder may come from a copy of botladder that had a built-in game of its own. */
export function nameOfGame({ games }: GameStore, { game, rulesVersion }: Ladder): string {
  return games.find(game, rulesVersion)?.name ?? game;
}

export const ladderWithSlug = lookup(ladders, "slug");

export function isGameHidden(store: Store, id: string): boolean {
  return ladderWithSlug(store).get({ slug: id })?.isHidden ?? false;
}

export function shownGames(store: GameStore): GameKit[] {
  return store.games.all().filter(({ id }) => !isGameHidden(store, id));
}

export function houseDescription(game: GameKit, { name, isCopy }: Player): string {
  if (isCopy) return "A copy of a player's bot.";
  return game.houseBots.find((bot) => bot.name === name)?.description ?? "";
}

export function packAsset(
  { games }: GameStore,
  packHash: string,
  file: string,
  origin: string,
): Promise<Asset | undefined> {
  return games.asset(packHash, file, origin);
}
