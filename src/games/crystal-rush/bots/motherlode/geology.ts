import { range } from "@/engine";
import { CELLS, type Cell, cellAt, distance } from "../../grid";

const AVERAGE_PATCHES = 21;
const PATCH_OFFSETS = range(5).flatMap((y) => range(5).map((x) => ({ x: x - 2, y: y - 2 })));

/** A place where a patch may be centred. */
interface Patch {
  priorOdds: number;
  chance: number;
  /** The cells that it covers, and the chance that it puts ore in each. */
  spread: { index: number; share: number }[];
}

function possiblePatch(centre: Cell): Patch {
  // Patches grow more common with the distance from the base.
  const shareBefore = (x: number): number => ((x - 3) / 25) ** (1 / 0.55);
  const priorOdds = (AVERAGE_PATCHES * (shareBefore(centre.x + 1) - shareBefore(centre.x))) / 11;
  const spread = PATCH_OFFSETS.map(({ x, y }) => {
    const cell = cellAt({ x: centre.x + x, y: centre.y + y });
    return { index: cell.index, share: 1 / (2 * distance(cell, centre) + 1) };
  });
  return { priorOdds, chance: 0, spread };
}

/** Ore lies in patches, so what one cell held says much about the cells around it. */
export class Geology {
  private readonly patches = CELLS.filter(({ x, y }) => x >= 3 && x <= 27 && y >= 2 && y <= 12).map(
    possiblePatch,
  );
  /** For each cell, the chance that no patch put ore in it. */
  private readonly barren = new Float64Array(CELLS.length).fill(1);
  /** For each cell, whether it began with ore, if we know. */
  private readonly findings: (boolean | undefined)[] = CELLS.map(() => undefined);
  private roundsDue = 1;

  record(cell: Cell, hadOre: boolean): void {
    if (this.findings[cell.index] !== undefined) return;
    this.findings[cell.index] = hadOre;
    this.roundsDue = 2;
  }

  /** The chance that a cell began with ore. */
  oreChance({ index }: Cell): number {
    return Number(this.findings[index] ?? 1 - (this.barren[index] ?? 1));
  }

  /** Weighs each patch against the others. One round a turn is enough for the chances to settle. */
  reconsider(): void {
    if (this.roundsDue === 0) return;
    this.roundsDue -= 1;
    for (const patch of this.patches) this.weigh(patch);
  }

  private weigh(patch: Patch): void {
    const { barren, findings } = this;
    let odds = patch.priorOdds;
    for (const { index, share } of patch.spread) {
      const barrenWithout = (barren[index] ?? 1) / (1 - patch.chance * share);
      barren[index] = barrenWithout;
      if (findings[index] === false) odds *= 1 - share;
      if (findings[index]) odds *= 1 + (share * barrenWithout) / (1.01 - barrenWithout);
    }
    patch.chance = Math.min(0.99, odds / (1 + odds));
    for (const { index, share } of patch.spread) {
      barren[index] = (barren[index] ?? 1) * (1 - patch.chance * share);
    }
  }
}
