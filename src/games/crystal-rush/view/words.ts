import { at, type Point, type Scene } from "@/engine";
import { SEATS } from "../constants";
import type { Order, RobotFrame } from "../frame";
import { type Cell, isBase } from "../grid";
import type { KnownFrame } from "./knowledge";
import { cellUnder } from "./layout";

export function describe({ frame, names }: Scene<KnownFrame>): string {
  const standings = SEATS.map((seat) => {
    const robots = frame.robots.filter((robot) => robot.seat === seat && robot.isAlive).length;
    const crew = robots === 1 ? "1 robot" : `${robots} robots`;
    return `${at(names, seat)} has ${at(frame.scores, seat)} ore and ${crew}.`;
  });
  const [blast] = frame.log.blasts;
  const news = blast ? [`A trap went off at ${coordinates(blast.cell)}.`] : [];
  return [...standings, ...news].join(" ");
}

export function inspect(scene: Scene<KnownFrame>, point: Point): string[] {
  const { frame, names } = scene;
  const cell = cellUnder(point);
  if (!cell) return [];
  const isHere = (thing: { cell: Cell }): boolean => thing.cell === cell;
  return [
    `${coordinates(cell)}: ${groundText(frame, cell)}`,
    ...frame.items.filter(isHere).map(({ kind, seat }) => `${at(names, seat)}'s ${kind}`),
    ...frame.robots.filter(isHere).map((robot) => robotText(robot, at(names, robot.seat))),
  ];
}

function coordinates({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

function groundText({ ore, holes }: KnownFrame, cell: Cell): string {
  if (isBase(cell)) return "base";
  const amount = at(ore, cell.index);
  const contents = amount === null ? "ore unknown" : `${amount || "no"} ore`;
  return holes[cell.index] ? `${contents}, hole` : contents;
}

function robotText({ id, isAlive, cargo, command }: RobotFrame, owner: string): string {
  const facts = [`${owner}'s robot ${id}`];
  if (!isAlive) facts.push("destroyed");
  if (cargo !== "nothing") facts.push(cargo === "ore" ? "holding ore" : `holding a ${cargo}`);
  if (command) facts.push(`told to ${commandText(command)}`);
  return facts.join(", ");
}

function commandText(order: Order): string {
  if (order.kind === "wait") return "WAIT";
  const rest = order.kind === "request" ? order.item : `${order.target.x} ${order.target.y}`;
  return `${order.kind} ${rest}`.toUpperCase();
}
