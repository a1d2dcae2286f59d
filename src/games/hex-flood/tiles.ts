import { at } from "@/engine";

/** From 1 to 9. */
export type Colour = number;
export const COLOURS: readonly Colour[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const COLOUR_NAMES = [
  "white",
  "bright red",
  "green",
  "bright green",
  "blue",
  "light blue",
  "yellow",
  "pink",
  "orange",
];

export function colourName(colour: Colour): string {
  return `${at(COLOUR_NAMES, colour - 1)} (${colour})`;
}

export const SEATS: readonly number[] = [0, 1];

export function opponentOf(seat: number): number {
  return 1 - seat;
}

/** What a cell holds: its colour while it is unowned, `WALL`, or `territoryOf` a seat. */
export type Tile = number;
export const WALL: Tile = 0;
const FIRST_TERRITORY: Tile = 10;

export function territoryOf(seat: number): Tile {
  return FIRST_TERRITORY + seat;
}

export function ownerOf(tile: Tile): number | null {
  return tile >= FIRST_TERRITORY ? tile - FIRST_TERRITORY : null;
}

export function isUnowned(tile: Tile | undefined): boolean {
  return tile !== undefined && tile !== WALL && tile < FIRST_TERRITORY;
}

/** For each seat, the character that stands for each tile in its input. A bot is always `A`. */
export const TILE_CHARACTERS: readonly string[] = ["#123456789AB", "#123456789BA"];
