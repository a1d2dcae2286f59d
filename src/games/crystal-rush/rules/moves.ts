import type { Point, Random } from "@/engine";
import { DIG_RANGE, MOVE_RANGE } from "../constants";
import { type Cell, cellAt, distance, isBase, isOnGrid, neighbours } from "../grid";
import { landingCells } from "./path";
import type { Robot, State } from "./state";

/** A dig or a request that can't be carried out from where the robot stands becomes a move. */
export function redirectOrders({ robots, random }: State): void {
  for (const robot of robots) {
    const target = detour(robot, random);
    if (target) robot.order = { kind: "move", target };
  }
}

function detour({ order, cell }: Robot, random: Random): Point | undefined {
  // There is nothing to choose, but CodinGame draws here, and every later draw depends on it.
  if (order?.kind === "request" && !isBase(cell)) return random.pick([{ x: 0, y: cell.y }]);
  if (order?.kind !== "dig") return undefined;
  const { target } = order;
  if (isBase(target) || !isOnGrid(target)) return target;
  if (distance(cell, target) <= DIG_RANGE) return undefined;
  const sides = neighbours(cellAt(target));
  const nearest = Math.min(...sides.map((side) => distance(cell, side)));
  return random.pick(sides.filter((side) => distance(cell, side) === nearest));
}

export function moveRobots({ robots, random }: State): void {
  for (const robot of robots) {
    if (robot.order?.kind === "move") robot.cell = landing(robot.cell, robot.order.target, random);
  }
}

function landing(from: Cell, target: Point, random: Random): Cell {
  const isInReach = isOnGrid(target) && distance(from, target) <= MOVE_RANGE;
  return isInReach ? cellAt(target) : random.pick(landingCells(from, target));
}
