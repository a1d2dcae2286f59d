import { CELLS, type Cell, neighboursOf } from "../grid";
import { type Colour, isUnowned } from "../tiles";

/** Unowned cells of one colour that are joined together, and so fall to a single move. */
export interface Patch {
  /** Its place in the list of all patches. */
  index: number;
  colour: Colour;
  cells: Cell[];
  neighbours: Patch[];
}

export function patchesOf(tiles: Uint8Array): Patch[] {
  const patches: Patch[] = [];
  const patchAt = new Array<Patch | undefined>(CELLS.length).fill(undefined);
  tiles.forEach((colour, cell) => {
    if (!isUnowned(colour) || patchAt[cell]) return;
    const patch = { index: patches.length, colour, cells: [cell], neighbours: [] };
    patches.push(patch);
    patchAt[cell] = patch;
    grow(patch, tiles, patchAt);
  });
  return patches;
}

/** Adds the rest of a patch's cells to its first, and links it to the patches found before it. */
function grow(patch: Patch, tiles: Uint8Array, patchAt: (Patch | undefined)[]): void {
  for (const cell of patch.cells) {
    for (const neighbour of neighboursOf(cell)) {
      const other = patchAt[neighbour];
      if (other) link(patch, other);
      else if (tiles[neighbour] === patch.colour) {
        patchAt[neighbour] = patch;
        patch.cells.push(neighbour);
      }
    }
  }
}

function link(patch: Patch, other: Patch): void {
  if (patch === other || patch.neighbours.includes(other)) return;
  patch.neighbours.push(other);
  other.neighbours.push(patch);
}
