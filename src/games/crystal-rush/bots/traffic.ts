import { minBy } from "@/engine";
import { DIG_RANGE, MOVE_RANGE } from "../constants";
import { type Cell, cellsWithin, distance } from "../grid";
import { blastZones } from "./chains";
import { dig, move } from "./orders";
import type { Robot } from "./turn";

/**
 * Steers robots for one turn so that no two end up beside the same traps, ours or suspected ones.
 * The opponent would gladly give one robot for two.
 */
export class Traffic {
  private readonly zones: Set<Cell>[];
  /** Where each robot stands or, once it has been steered, will stand. */
  private readonly places: Map<Robot, Cell>;

  constructor(robots: readonly Robot[], traps: Iterable<Cell>) {
    this.zones = blastZones(traps);
    this.places = new Map(robots.map((robot) => [robot, robot.cell]));
  }

  goHome(robot: Robot): string {
    return this.step(robot, (cell) => cell.x + Math.abs(cell.y - robot.cell.y) / 100);
  }

  goAndDig(robot: Robot, target: Cell): string {
    if (distance(robot.cell, target) <= DIG_RANGE) return dig(target);
    // Of the cells from which the target can be dug, the left one is nearest to the base.
    return this.step(robot, (cell) => Math.max(DIG_RANGE, distance(cell, target)) + cell.x / 100);
  }

  private step(robot: Robot, costOf: (cell: Cell) => number): string {
    this.places.delete(robot);
    const others = [...this.places.values()];
    const taken = this.zones.filter((zone) => others.some((cell) => zone.has(cell)));
    const open = cellsWithin(robot.cell, MOVE_RANGE).filter((cell) =>
      taken.every((zone) => !zone.has(cell)),
    );
    const landing = minBy(open, costOf) ?? robot.cell;
    this.places.set(robot, landing);
    return move(landing);
  }
}
