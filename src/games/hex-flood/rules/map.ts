import { at, type RulesSetup, type Values } from "@/engine";
import { CELLS, type Cell, ringsAround, START_CELLS } from "../grid";
import { isUnowned, WALL } from "../tiles";
import { layoutName } from "../walls";
import type { State } from "./state";

export function map({ position: { tiles }, openCells }: State, { options }: RulesSetup): Values {
  const walls = CELLS.filter((cell) => tiles[cell] === WALL);
  const rings = ringsAround([at(START_CELLS, 0)], (cell) => tiles[cell] !== WALL);
  const patches = patchSizes(tiles);
  return {
    layout: layoutName(String(options.walls), walls),
    walls: CELLS.length - openCells,
    startDistance: rings.findIndex((ring) => ring.includes(at(START_CELLS, 1))),
    patches: patches.length,
    largestPatch: Math.max(0, ...patches),
  };
}

/** A patch is cells of one colour that touch, and so are taken in one move. */
function patchSizes(tiles: Uint8Array): number[] {
  const left = new Set<Cell>(CELLS.filter((cell) => isUnowned(tiles[cell])));
  const sizes: number[] = [];
  for (const cell of left) {
    const patch = ringsAround([cell], (other) => tiles[other] === tiles[cell]).flat();
    for (const each of patch) left.delete(each);
    sizes.push(patch.length);
  }
  return sizes;
}
