import type { Point } from "@/engine";
import type { Item } from "../constants";
import type { Robot, Turn } from "./turn";

/** A line for each robot that has something to do, by id. The rest wait. */
export type Orders = Map<number, string>;

export function orderEach(turn: Turn, orderFor: (robot: Robot, place: number) => string): Orders {
  return new Map(turn.robots.map((robot, place) => [robot.id, orderFor(robot, place)]));
}

export function move({ x, y }: Point): string {
  return `MOVE ${x} ${y}`;
}

export function goHome({ cell }: Robot): string {
  return move({ x: 0, y: cell.y });
}

/** The referee walks a robot to a distant cell, so this order is simply repeated until it is done. */
export function dig({ x, y }: Point): string {
  return `DIG ${x} ${y}`;
}

export function request(item: Item): string {
  return `REQUEST ${item.toUpperCase()}`;
}
