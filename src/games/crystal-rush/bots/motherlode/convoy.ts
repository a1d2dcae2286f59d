import { minBy } from "@/engine";
import { DIG_RANGE, MOVE_RANGE } from "../../constants";
import { CELLS, type Cell, distance, isBase } from "../../grid";
import type { Robot, Turn } from "../turn";
import type { Sleuth } from "./sleuth";
import { around, rememberedWithin, tripTurns, turnsLeft, turnsToWalk } from "./trips";

/** There is no ore to guard in the first columns, so a hole there is no bluff. */
const LAST_WALL_COLUMN = 3;
const TRAP_CHANCES = { inWall: 0.95, inVein: 0.5, aboutToBeBuried: 0.1, negligible: 0.02 };
/** The chance that the opponent is there to set off a trap that has two of ours beside it. */
const AMBUSH_CHANCE = 0.15;

const landingsFrom = rememberedWithin(MOVE_RANGE);

/** Picks where our robots end the turn, and gives up time to keep two of them out of one blast. */
export class Convoy {
  private readonly traps: Map<Cell, number>;
  /** For each cell, the chance that it shares a blast with a robot already placed. */
  private readonly sharedRisk = new Float64Array(CELLS.length);

  constructor(
    private readonly turn: Turn,
    sleuth: Sleuth,
  ) {
    this.traps = withinReach(possibleTraps(turn, sleuth), turn.opponents);
  }

  /** Notes that a robot will end the turn in a cell. */
  place(cell: Cell): void {
    // The chance that a trap lies in a cell, with a chain of traps from there to the robot.
    const chain = new Map(around(cell).map((near) => [near, this.traps.get(near) ?? 0]));
    for (const [link, chance] of chain) {
      if (chance <= TRAP_CHANCES.negligible) continue;
      for (const near of around(link)) {
        this.sharedRisk[near.index] = Math.max(this.sharedRisk[near.index] ?? 0, chance);
        if (!chain.has(near)) chain.set(near, chance * (this.traps.get(near) ?? 0));
      }
    }
  }

  /** Steps that the way home has to spare go towards the row of the next trip. */
  goHome(robot: Robot, nextRow: number): Cell {
    return this.steer(robot, ({ x, y }) => {
      const turns = turnsToWalk(x);
      const rowsOff = Math.max(0, Math.abs(y - nextRow) - (MOVE_RANGE * turns - x));
      return 1.5 * turns + rowsOff / 10 + x / 100;
    });
  }

  /** Of equally short trips, it takes the one that gets to the ore first. */
  approach(robot: Robot, target: Cell): Cell {
    return this.steer(robot, (cell) => {
      const steps = Math.max(0, distance(cell, target) - DIG_RANGE);
      return tripTurns(cell, target) + turnsToWalk(steps) / 10 + steps / 100 + cell.x / 1000;
    });
  }

  private steer(robot: Robot, turnsFrom: (cell: Cell) => number): Cell {
    const stake = AMBUSH_CHANCE * turnsLeft(this.turn);
    const costOf = (cell: Cell): number =>
      turnsFrom(cell) + stake * (this.sharedRisk[cell.index] ?? 0);
    const landing = minBy(landingsFrom(robot.cell), costOf) ?? robot.cell;
    this.place(landing);
    return landing;
  }
}

/** The chance of a trap in each cell where one could lie on the next turn. */
function possibleTraps(turn: Turn, { carriers, suspects }: Sleuth): Map<Cell, number> {
  const traps = new Map<Cell, number>();
  for (const { cell } of turn.opponents.filter(({ id }) => carriers.has(id))) {
    for (const near of around(cell))
      if (!isBase(near)) traps.set(near, TRAP_CHANCES.aboutToBeBuried);
  }
  for (const [cell, chance] of suspects) {
    traps.set(
      cell,
      cell.x <= LAST_WALL_COLUMN ? TRAP_CHANCES.inWall : chance * TRAP_CHANCES.inVein,
    );
  }
  for (const cell of turn.buried.trap) traps.set(cell, 1);
  return traps;
}

/** Keeps the chains of traps that an opposing robot could set off on the next turn. */
function withinReach(traps: Map<Cell, number>, opponents: readonly Robot[]): Map<Cell, number> {
  const isInReach = (trap: Cell): boolean =>
    opponents.some(({ cell }) => distance(cell, trap) <= MOVE_RANGE + DIG_RANGE);
  const live = new Map([...traps].filter(([trap]) => isInReach(trap)));
  for (const trap of live.keys()) {
    for (const near of around(trap)) {
      const chance = traps.get(near);
      if (chance) live.set(near, chance);
    }
  }
  return live;
}
