import { at, type Point, type Scene } from "@/engine";
import { CAUSES, type Frame, linksOf } from "../frame";
import { type Cell, cellAt, isOnBoard, type Position, positionOf } from "../grid";
import { positionUnder } from "./layout";
import { surveyOf } from "./survey";

export function describe({ frame, names }: Scene<Frame>): string {
  const { territories, areCutOff } = surveyOf(frame);
  const sentences = frame.cycles.map(({ trail, crash }, seat) => {
    const name = at(names, seat);
    const place = inWords(positionOf(trail.cell));
    if (crash) return `${name} ${CAUSES[crash.cause]} at ${place}.`;
    return `${name} is at ${place}, with a territory of ${counted(at(territories, seat), "cell")}.`;
  });
  return [...sentences, ...(areCutOff ? ["The cycles are cut off from each other."] : [])].join(
    " ",
  );
}

export function inspect(scene: Scene<Frame>, point: Point): string[] {
  const position = positionUnder(point);
  if (!isOnBoard(position)) return [];
  const { row, column } = position;
  return [`Row ${row}, column ${column}`, ...contentsOf(scene, cellAt(row, column))];
}

function contentsOf({ frame, names }: Scene<Frame>, cell: Cell): string[] {
  if (frame.walls.includes(cell)) return ["Wall"];
  for (const [seat, { trail, crash }] of frame.cycles.entries()) {
    const link = linksOf(trail).find((candidate) => candidate.cell === cell);
    if (!link) continue;
    const name = at(names, seat);
    if (link === trail) return [`${name} ${crash ? CAUSES[crash.cause] : "is here"}`];
    return [link.before ? `${name} came here on turn ${link.turn}` : `${name} started here`];
  }
  return surveyOf(frame)
    .distancesTo(cell)
    .map((moves, seat) => {
      const reach = moves === null ? "cannot reach it" : `is ${counted(moves, "move")} away`;
      return `${at(names, seat)} ${reach}`;
    });
}

function inWords({ row, column }: Position): string {
  return `row ${row}, column ${column}`;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
