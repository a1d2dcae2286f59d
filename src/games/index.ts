import type { Game } from "@/engine";
import { crystalRush } from "./crystal-rush";

/** Every game, in the order that the site shows them. */
export const GAMES: readonly Game[] = [crystalRush];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
