import { at, mixedRandom, type Random, type RulesSetup } from "@/engine";
import { CELLS, type Cell, neighboursOf, START_CELLS } from "../grid";
import { positionOf } from "../position";
import { COLOURS, territoryOf, WALL } from "../tiles";
import { wallsFor } from "../walls";
import type { State } from "./state";

const CORNERS = START_CELLS.map((cell) => [cell, ...neighboursOf(cell)]);

export function start({ seed, options }: RulesSetup): State {
  const random = mixedRandom(seed);
  const tiles = Uint8Array.from(CELLS, () => random.pick(COLOURS));
  redrawCorners(tiles, random);
  // Walls come last, so that a seed gives the same colours under every layout.
  for (const cell of wallsFor(String(options.walls), random)) tiles[cell] = WALL;

  const colours = START_CELLS.map((cell) => at(tiles, cell));
  for (const [seat, cell] of START_CELLS.entries()) tiles[cell] = territoryOf(seat);
  return {
    turn: 0,
    position: positionOf(tiles, colours),
    openCells: tiles.filter((tile) => tile !== WALL).length,
    move: null,
    messages: ["", ""],
    story: { haveMet: false, leader: null },
  };
}

/** With two colours to choose from, each player has a first move whatever the other holds. */
function redrawCorners(tiles: Uint8Array, random: Random): void {
  const allDiffer = (cells: readonly Cell[]): boolean =>
    new Set(cells.map((cell) => tiles[cell])).size === cells.length;
  while (![START_CELLS, ...CORNERS].every(allDiffer)) {
    for (const cell of CORNERS.flat()) tiles[cell] = random.pick(COLOURS);
  }
}
