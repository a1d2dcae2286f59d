import type { Cell } from "../grid";

const FIRST_CAPACITY = 16;
const LOAD_FACTOR = 0.75;
const CROWDED_SLOT = 9;

/**
 * A map that lists its cells in the order of a `java.util.HashMap`. Bots see that order in their
 * item lines and item ids, so a bot plays here as on CodinGame only if it is kept.
 */
export class CellTable<Value> {
  private readonly values = new Map<Cell, Value>();
  private capacity = FIRST_CAPACITY;

  get(cell: Cell): Value | undefined {
    return this.values.get(cell);
  }

  has(cell: Cell): boolean {
    return this.values.has(cell);
  }

  /** Tells whether the cell is new. One that is already there keeps its value and its place. */
  add(cell: Cell, value: Value): boolean {
    if (this.values.has(cell)) return false;
    this.values.set(cell, value);
    if (this.isCrowded(this.slotOf(cell))) this.capacity *= 2;
    if (this.values.size > this.capacity * LOAD_FACTOR) this.capacity *= 2;
    return true;
  }

  delete(cell: Cell): boolean {
    return this.values.delete(cell);
  }

  /** By rising slot and, since the sort is stable, oldest first within a slot. */
  entries(): [Cell, Value][] {
    if (this.values.size === 0) return [];
    return [...this.values].sort((first, second) => this.slotOf(first[0]) - this.slotOf(second[0]));
  }

  private slotOf({ x, y }: Cell): number {
    return (961 + 31 * x + y) % this.capacity;
  }

  private isCrowded(slot: number): boolean {
    if (this.values.size < CROWDED_SLOT) return false;
    const members = [...this.values.keys()].filter((cell) => this.slotOf(cell) === slot);
    return members.length >= CROWDED_SLOT;
  }
}
