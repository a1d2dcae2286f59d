import type { Game } from "@/engine";

/** Every game, in the order that the site shows them. */
export const GAMES: readonly Game[] = [];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
