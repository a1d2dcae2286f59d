import { at } from "@/engine";
import { RADAR_RANGE } from "../constants";
import { CELLS, type Cell, cellsWithin, HEIGHT, WIDTH } from "../grid";

/** The state of each cell, by its index. */
export interface Ground {
  ore: number[];
  holes: boolean[];
}

/**
 * The map as one player is shown it. Writing it out is most of a turn's work, and few rows change
 * from turn to turn, so its text and each row's are kept until a dig or a radar touches them.
 */
export class Sight {
  private readonly radarsInRange = new Uint8Array(CELLS.length);
  private readonly rows: (string | null)[] = new Array(HEIGHT).fill(null);
  private whole: string | null = null;

  addRadar(cell: Cell): void {
    this.changeCover(cell, 1);
  }

  removeRadar(cell: Cell): void {
    this.changeCover(cell, -1);
  }

  /** Must be called whenever a cell's ore or hole changes. */
  refresh(cell: Cell): void {
    this.rows[cell.y] = null;
    this.whole = null;
  }

  text(ground: Ground): string {
    if (this.whole !== null) return this.whole;
    for (let y = 0; y < HEIGHT; y++) this.rows[y] ??= this.rowText(ground, y);
    this.whole = this.rows.join("");
    return this.whole;
  }

  private changeCover(radar: Cell, change: number): void {
    for (const cell of cellsWithin(radar, RADAR_RANGE)) {
      this.radarsInRange[cell.index] = at(this.radarsInRange, cell.index) + change;
      this.refresh(cell);
    }
  }

  private rowText({ ore, holes }: Ground, y: number): string {
    const pairs: string[] = [];
    for (let index = y * WIDTH; index < (y + 1) * WIDTH; index++) {
      const amount = this.radarsInRange[index] === 0 ? "?" : ore[index];
      pairs.push(amount + (holes[index] ? " 1" : " 0"));
    }
    return `${pairs.join(" ")}\n`;
  }
}
