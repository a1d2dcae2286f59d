import { at, INK, type Point, type Scene, seatStyle, traceCircle } from "@/engine";
import { BASE, BASES, HERO, WIND } from "../constants";
import type { Frame, MonsterFrame } from "../frame";
import { isOnMap, plus, zoneAt } from "../geometry";
import { addDisc, addLine, fill, stroke } from "./brush";
import { COLOURS, HEIGHT, SCALE, toBoard, WIDTH } from "./layout";
import { actorsAt, type Stage } from "./stage";

/** More steps than it takes to cross the map. */
const LONGEST_COURSE = 60;

/** Darkens what the chosen player cannot see. */
export function drawFog(
  context: CanvasRenderingContext2D,
  { heroes }: Stage,
  { frame, perspective }: Scene<Frame>,
): void {
  if (perspective === null || !frame.hasFog) return;
  const lookouts: { point: Point; sight: number }[] = heroes
    .filter(({ after }) => after.seat === perspective)
    .map(({ point }) => ({ point, sight: HERO.sight }));
  lookouts.push({ point: toBoard(at(BASES, perspective)), sight: BASE.sight });
  context.save();
  // Clips intersect, so cutting out one disc at a time leaves what lies outside them all.
  for (const { point, sight } of lookouts) {
    context.beginPath();
    context.rect(0, 0, WIDTH, HEIGHT);
    addDisc(context, point, sight * SCALE);
    context.clip("evenodd");
  }
  context.fillStyle = "#05080fbb";
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.restore();
}

/** The ranges of the hero under the pointer, and the course of the spider. */
export function drawHover(context: CanvasRenderingContext2D, stage: Stage, pointer: Point): void {
  const { hero, spider } = actorsAt(stage, pointer);
  if (hero) {
    const { colour } = seatStyle(hero.after.seat);
    traceCircle(context, hero.point, HERO.reach * SCALE);
    fill(context, `${colour}22`);
    stroke(context, colour, 1.5);
    traceCircle(context, hero.point, WIND.radius * SCALE);
    stroke(context, `${COLOURS.wind}88`, 1.5, [6, 6]);
    traceCircle(context, hero.point, HERO.sight * SCALE);
    stroke(context, `${colour}aa`, 1.5, [1, 6]);
  }
  if (spider) {
    const { threatens } = spider.after;
    const turning = toBoard(endOfCourse(spider.after));
    context.beginPath();
    addLine(context, spider.point, turning);
    if (threatens !== undefined) addLine(context, turning, toBoard(at(BASES, threatens)));
    stroke(context, threatens === undefined ? INK : seatStyle(threatens).colour, 2, [7, 7]);
  }
}

/** Where a spider's straight walk ends: in a zone, or off the map. */
function endOfCourse({ position, velocity }: MonsterFrame): Point {
  let point = position;
  for (let steps = 0; steps < LONGEST_COURSE; steps++) {
    if (!isOnMap(point) || zoneAt(point) !== undefined) break;
    point = plus(point, velocity);
  }
  return point;
}
