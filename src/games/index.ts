import type { Game } from "@/engine";
import { crystalRush } from "./crystal-rush";
import { hexFlood } from "./hex-flood";
import { spiderAttack } from "./spider-attack";
import { tetris } from "./tetris";
import { tron } from "./tron";

/** Every game, in the order that the site shows them. */
export const GAMES: readonly Game[] = [crystalRush, spiderAttack, tron, tetris, hexFlood];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
