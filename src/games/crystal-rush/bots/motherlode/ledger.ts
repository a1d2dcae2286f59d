import { CELLS, type Cell } from "../../grid";
import type { Turn } from "../turn";
import type { Evidence, Stop } from "./evidence";
import { Geology } from "./geology";

const MOST_ORE = 3;
/** A move of this many steps towards the base is taken for a trip home. */
const HOMEWARD_STEPS = 3;

/** What we know of the ore in every cell, in sight of a radar or not. */
export class Ledger {
  private readonly geology = new Geology();
  /** The ore that we last counted in each cell, less what has been dug since. */
  private readonly counts: (number | null)[] = CELLS.map(() => null);
  /** How often each cell has been dug. A dig that may have been next door counts as a fraction. */
  private readonly digs = new Float64Array(CELLS.length);
  private lastStops: Stop[] = [];

  study({ before, after, ourDigs, stops }: Evidence): void {
    for (const { cells } of stops) {
      for (const cell of cells) this.noteDig(cell, 1 / cells.length);
    }
    for (const { id, cargo } of after.robots) {
      const cell = ourDigs.get(id);
      if (!cell) continue;
      this.noteDig(cell, 1);
      if (cargo === "ore" || !before.holes[cell.index]) this.geology.record(cell, cargo === "ore");
      if (cargo !== "ore") this.counts[cell.index] = 0;
    }
    this.noteHauls(after);
    this.lastStops = stops;
  }

  /** A robot that digs and then makes for the base has found ore. */
  private noteHauls(after: Turn): void {
    for (const { robot, cells, isProven } of this.lastStops) {
      const [cell] = cells;
      const now = after.opponents.find(({ id }) => id === robot.id);
      if (!cell || !isProven || !now || this.counts[cell.index] !== null) continue;
      if (robot.cell.x - now.cell.x >= HOMEWARD_STEPS) this.geology.record(cell, true);
      else this.counts[cell.index] = 0;
    }
  }

  readRadars({ ore, holes }: Turn): void {
    for (const cell of CELLS) {
      const amount = ore[cell.index] ?? null;
      if (amount === null) continue;
      this.counts[cell.index] = amount;
      if (amount > 0 || !holes[cell.index]) this.geology.record(cell, amount > 0);
    }
    this.geology.reconsider();
  }

  isCounted({ index }: Cell): boolean {
    return this.counts[index] !== null;
  }

  /** The chance that a cell still holds ore once `taken` more have been dug from it. */
  chanceOfOre(cell: Cell, taken: number): number {
    const count = this.counts[cell.index] ?? null;
    if (count !== null) return Math.max(0, Math.min(1, count - taken));
    const digs = this.digs[cell.index] ?? 0;
    // A vein began with 1, 2 or 3 ore, and with at least as many as have been dug.
    const richEnough = (MOST_ORE - digs - taken) / Math.min(MOST_ORE, MOST_ORE + 1 - digs);
    return digs + taken >= MOST_ORE ? 0 : this.geology.oreChance(cell) * richEnough;
  }

  /** The ore that a cell is expected to hold once `taken` more have been dug from it. */
  oreAfter(cell: Cell, taken: number): number {
    let ore = 0;
    for (let more = taken; more < MOST_ORE; more++) ore += this.chanceOfOre(cell, more);
    return ore;
  }

  private noteDig({ index }: Cell, share: number): void {
    this.digs[index] = (this.digs[index] ?? 0) + share;
    const count = this.counts[index] ?? null;
    if (count !== null) this.counts[index] = Math.max(0, count - share);
  }
}
