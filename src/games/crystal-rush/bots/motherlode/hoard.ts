import { type Cell, isBase } from "../../grid";
import { standingStill } from "../turn";
import type { Evidence } from "./evidence";

/** Even a wary opponent digs the odd guarded vein. */
const RAIDS_FORGIVEN = 1.5;
const SHARE_FORGIVEN = 0.1;

/** Knows which of our holes look like traps to the opponent, and whether it cares. */
export class Hoard {
  /** The cells in which we seem to have buried something. */
  readonly guarded = new Set<Cell>();
  /** Our robots that have paused in the base since they last dug, by id. */
  readonly bluffers = new Set<number>();
  private bluffs = 0;
  private raids = 0;

  get isRespected(): boolean {
    return this.raids < RAIDS_FORGIVEN + this.bluffs * SHARE_FORGIVEN;
  }

  study({ before, after, ourDigs, theirDigs }: Evidence): void {
    for (const cell of theirDigs) {
      if (this.guarded.delete(cell)) this.raids += 1;
    }
    for (const [id, cell] of ourDigs) {
      if (!this.bluffers.delete(id)) continue;
      this.guarded.add(cell);
      this.bluffs += 1;
    }
    for (const { id, cell } of standingStill(before.robots, after.robots)) {
      if (isBase(cell) && !ourDigs.has(id)) this.bluffers.add(id);
    }
  }
}
