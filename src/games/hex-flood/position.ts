import { at } from "@/engine";
import { CELLS, type Cell, neighboursOf, ringsAround } from "./grid";
import { COLOURS, type Colour, isUnowned, opponentOf, territoryOf } from "./tiles";

interface Player {
  colour: Colour;
  cellCount: number;
  /** The unowned cells that touch the territory. Keeping them saves searching the whole board. */
  shore: readonly Cell[];
}

/** The board between moves. It never changes, so frames and look-ahead can both hold on to one. */
export interface Position {
  /** By cell. */
  tiles: Uint8Array;
  /** By seat. */
  players: readonly Player[];
}

/** The position with these tiles, and these current colours by seat. */
export function positionOf(tiles: Uint8Array, colours: readonly Colour[]): Position {
  const players = colours.map((colour, seat) => {
    const territory = CELLS.filter((cell) => tiles[cell] === territoryOf(seat));
    return { colour, cellCount: territory.length, shore: extendShore(tiles, [], territory) };
  });
  return { tiles, players };
}

export function scoresOf({ players }: Position): number[] {
  return players.map(({ cellCount }) => cellCount);
}

/** In ascending order. */
export function legalColours({ tiles, players }: Position, seat: number): Colour[] {
  const { shore } = at(players, seat);
  const blocked = at(players, opponentOf(seat)).colour;
  return COLOURS.filter(
    (colour) => colour !== blocked && shore.some((cell) => tiles[cell] === colour),
  );
}

/** The cells that a colour would gain, in waves: those on the shore first, then those behind. */
export function wavesOf({ tiles, players }: Position, seat: number, colour: Colour): Cell[][] {
  const hasColour = (cell: Cell): boolean => tiles[cell] === colour;
  return ringsAround(at(players, seat).shore.filter(hasColour), hasColour);
}

export function gainOf(position: Position, seat: number, colour: Colour): number {
  return wavesOf(position, seat, colour).flat().length;
}

/** The position after a player takes a colour. */
export function flood(position: Position, seat: number, colour: Colour): Position {
  const gained = wavesOf(position, seat, colour).flat();
  const tiles = position.tiles.slice();
  for (const cell of gained) tiles[cell] = territoryOf(seat);
  const players = position.players.map((player, each) => {
    const shore = player.shore.filter((cell) => isUnowned(tiles[cell]));
    if (each !== seat) return { ...player, shore };
    const cellCount = player.cellCount + gained.length;
    return { colour, cellCount, shore: extendShore(tiles, shore, gained) };
  });
  return { tiles, players };
}

function extendShore(tiles: Uint8Array, shore: readonly Cell[], gained: readonly Cell[]): Cell[] {
  const extended = [...shore];
  for (const cell of gained) {
    for (const neighbour of neighboursOf(cell)) {
      if (isUnowned(tiles[neighbour]) && !extended.includes(neighbour)) extended.push(neighbour);
    }
  }
  return extended;
}
