import {
  at,
  lerp,
  lerpPoint,
  type Point,
  phase,
  range,
  type Scene,
  seatStyle,
  traceCircle,
  tracePolygon,
} from "@/engine";
import { SHIELD_TURNS, WIND } from "../constants";
import type { Cast, Frame } from "../frame";
import { lengthOf, minus } from "../geometry";
import { addLine, faded, fill, stroke } from "./brush";
import { angleOf, around, COLOURS, IMPACT, SCALE, toBoard } from "./layout";
import { type Actor, actorWithId, type Stage, shownAt } from "./stage";

/** Spells are still on show when the turn ends, since that is where a paused replay rests. */
export function drawCasts(
  context: CanvasRenderingContext2D,
  stage: Stage,
  { frame, progress }: Scene<Frame>,
): void {
  for (const cast of frame.log.casts) {
    const caster = at(stage.heroes, cast.hero);
    faded(context, caster.opacity * phase(progress, 0, 0.2), () => {
      if (cast.spell !== "WIND") drawBeam(context, cast, stage, progress);
      else drawGust(context, toBoard(caster.before.position), cast.push, progress);
    });
  }
}

/** The disc that a WIND catches, with streaks that fly as far as it pushes. */
export function drawGust(
  context: CanvasRenderingContext2D,
  centre: Point,
  push: Point,
  progress: number,
): void {
  const radius = WIND.radius * SCALE;
  traceCircle(context, centre, radius);
  fill(context, `${COLOURS.wind}14`);
  stroke(context, `${COLOURS.wind}55`, 1.5);
  const travel = lengthOf(push) * SCALE * phase(progress, 0.15, 1);
  if (travel === 0) return;
  context.save();
  context.translate(centre.x, centre.y);
  context.rotate(angleOf(push));
  context.beginPath();
  for (const lane of [-2, -1, 0, 1, 2]) {
    const y = lane * radius * 0.33;
    const head = 34 + travel - lane * lane * 11;
    const curl = lane > 0 ? 8 : -8;
    context.moveTo(head - 16 - travel * 0.62, y * 0.7);
    context.quadraticCurveTo(head - 14, y * 0.8, head, y);
    context.bezierCurveTo(head + 18, y + curl * 0.3, head + 14, y + curl * 2.4, head + 2, y + curl);
  }
  stroke(context, `${COLOURS.wind}bb`, 2.4);
  context.restore();
}

function drawBeam(
  context: CanvasRenderingContext2D,
  cast: Exclude<Cast, { spell: "WIND" }>,
  stage: Stage,
  progress: number,
): void {
  const from = at(stage.heroes, cast.hero).point;
  const to = actorWithId(stage, cast.target)?.point ?? from;
  const colour = cast.spell === "SHIELD" ? COLOURS.shield : COLOURS.control;
  context.beginPath();
  addLine(context, from, lerpPoint(from, to, phase(progress, 0, IMPACT)));
  stroke(context, `${colour}33`, 9);
  stroke(context, colour, 3, cast.spell === "SHIELD" ? [] : [1, 7]);
  if (!cast.isBlocked || progress < IMPACT) return;
  context.beginPath();
  for (const angle of [Math.PI / 4, -Math.PI / 4]) {
    addLine(context, around(to, angle, -14), around(to, angle, 14));
  }
  stroke(context, colour, 4);
}

/** What spells have left on an entity: a shield, and an arrow for each CONTROL that it must obey. */
export function drawAuras(
  context: CanvasRenderingContext2D,
  { before, after, point }: Actor,
  radius: number,
  progress: number,
): void {
  const { shield, orders, position } = shownAt(progress, before, after);
  if (shield > 0) drawShield(context, point, radius, shield);
  if (orders.length === 0) return;
  traceCircle(context, point, radius + 4);
  stroke(context, COLOURS.control, 2.5, [1, 6]);
  for (const order of orders) {
    const angle = angleOf(minus(order, position));
    const corner = (turn: number, reach: number): Point => around(point, angle + turn, reach);
    tracePolygon(context, [
      corner(0, radius + 21),
      corner(0.26, radius + 8),
      corner(-0.26, radius + 8),
    ]);
    fill(context, COLOURS.control);
  }
}

/** A bubble whose rim has one notch for each turn that is left. */
export function drawShield(
  context: CanvasRenderingContext2D,
  centre: Point,
  radius: number,
  turnsLeft: number,
): void {
  traceCircle(context, centre, radius);
  fill(context, `${COLOURS.shield}2b`);
  stroke(context, `${COLOURS.shield}66`, 1);
  const notch = (2 * Math.PI) / SHIELD_TURNS;
  for (const turn of range(turnsLeft)) {
    const start = turn * notch - Math.PI / 2;
    context.beginPath();
    context.arc(centre.x, centre.y, radius, start + 0.11, start + notch - 0.11);
    stroke(context, COLOURS.shield, 3);
  }
}

/** A slash across each spider that is hit, in the colour of the hero. */
export function drawHits(
  context: CanvasRenderingContext2D,
  stage: Stage,
  { frame, progress }: Scene<Frame>,
): void {
  const swing = phase(progress, IMPACT - 0.25, IMPACT + 0.35);
  for (const hit of frame.log.hits) {
    const hero = at(stage.heroes, hit.hero);
    const spider = actorWithId(stage, hit.monster);
    if (!spider) continue;
    const middle = hit.hero * 2.1 + frame.turn * Math.PI + lerp(-1.2, 1.2, swing);
    faded(context, Math.min(hero.opacity, spider.opacity) * Math.sin(swing * Math.PI), () => {
      context.beginPath();
      context.arc(spider.point.x, spider.point.y, 22, middle - 0.9, middle + 0.9);
      stroke(context, seatStyle(hero.after.seat).colour, 6);
      stroke(context, "#ffffff", 2);
    });
  }
}
