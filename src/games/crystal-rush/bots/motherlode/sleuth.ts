import { type Cell, isBase } from "../../grid";
import type { Evidence, Stop } from "./evidence";

/** Follows the opponent's items from the base to the ground, and clears every hole that it can. */
export class Sleuth {
  /** For each hole that may hide an item, the chance that it does. */
  readonly suspects = new Map<Cell, number>();
  /** The opposing robots that may hold an item, by id. */
  readonly carriers = new Set<number>();
  private gambles = 0;
  private gamblesLost = 0;

  /** The chance that one of the opponent's items is a trap, going by those that we have dug. */
  get trapShare(): number {
    return (this.gamblesLost + 1) / (this.gambles + 2);
  }

  study(evidence: Evidence): void {
    this.settleGambles(evidence);
    // Whatever the cell held, it would have gone off.
    for (const cell of evidence.theirDigs) this.suspects.delete(cell);
    for (const stop of evidence.stops) this.followItem(stop);
    this.clearDeliverers(evidence);
  }

  private settleGambles({ after, ourDigs }: Evidence): void {
    for (const [id, cell] of ourDigs) {
      const chance = this.suspects.get(cell) ?? 0;
      this.suspects.delete(cell);
      this.gambles += chance;
      if (chance > 0 && !after.robots.some((robot) => robot.id === id)) this.gamblesLost += 1;
    }
  }

  private followItem({ robot, cells, isProven }: Stop): void {
    if (this.carriers.has(robot.id)) {
      for (const cell of cells) {
        // More than an even share, since an opponent who hides its dig has a reason to.
        const chance = (this.suspects.get(cell) ?? 0) + 1 / Math.sqrt(cells.length);
        this.suspects.set(cell, Math.min(1, chance));
      }
    }
    if (isProven) this.carriers.delete(robot.id);
    else if (isBase(robot.cell)) this.carriers.add(robot.id);
  }

  /** A robot that brought ore home had no room for an item. */
  private clearDeliverers({ before, after }: Evidence): void {
    const arrivals = after.opponents.filter(
      ({ id, cell }) =>
        isBase(cell) && before.opponents.some((was) => was.id === id && !isBase(was.cell)),
    );
    if (after.opponentScore - before.opponentScore !== arrivals.length) return;
    for (const { id } of arrivals) this.carriers.delete(id);
  }
}
