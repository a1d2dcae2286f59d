import { BLAST_RANGE } from "../constants";
import { type Cell, cellAt, cellsWithin, distance } from "../grid";
import type { State } from "./state";

export function fireTraps(state: State): void {
  const { robots, log } = state;
  let struck: Cell[] = [];
  for (const { order } of robots) if (order?.kind === "dig") struck.push(cellAt(order.target));
  for (let link = 0; struck.length > 0; link++) {
    const fired = struck.filter((cell) => removeTraps(state, cell));
    log.blasts.push(...fired.map((cell) => ({ cell, link })));
    struck = fired.flatMap((cell) => cellsWithin(cell, BLAST_RANGE));
  }

  if (log.blasts.length === 0) return;
  for (const robot of robots) {
    const isHit = log.blasts.some(({ cell }) => distance(cell, robot.cell) <= BLAST_RANGE);
    if (!isHit || !robot.isAlive) continue;
    robot.isAlive = false;
    robot.order = null;
    log.destroyed.push({ robot: robot.id, seat: robot.seat });
  }
}

/** Takes both players' traps out of a cell, and tells whether there were any. */
function removeTraps({ players }: State, cell: Cell): boolean {
  return players.map(({ buried }) => buried.trap.delete(cell)).includes(true);
}
