import { BLAST_RANGE } from "../constants";
import { type Cell, cellsWithin } from "../grid";

/** Groups traps into chains that go off together, and gives the cells that each chain would blast. */
export function blastZones(traps: Iterable<Cell>): Set<Cell>[] {
  const unfired = new Set(traps);
  const zones: Set<Cell>[] = [];
  for (const first of unfired) {
    const zone = new Set([first]);
    for (const cell of zone) {
      if (unfired.delete(cell)) for (const hit of cellsWithin(cell, BLAST_RANGE)) zone.add(hit);
    }
    zones.push(zone);
  }
  return zones;
}
