// The cast, each drawn at a given place and size, for the board and for the cover.
import {
  font,
  INK,
  NIGHT,
  type Point,
  range,
  seatStyle,
  traceCircle,
  tracePolygon,
  traceSeatShape,
} from "@/engine";
import { BASE } from "../constants";
import { addDisc, fill, glow, stroke } from "./brush";
import { around, COLOURS } from "./layout";

export interface SpiderPose {
  point: Point;
  size: number;
  heading: number;
  /** Its legs go through one stride as this grows by 1. */
  gait: number;
  /** The seat that it is heading for, whose mark it wears on its back. */
  threatens: number | undefined;
}

const LEG_ANGLES = [0.6, 1.25, 1.9, 2.5];

export function drawSpider(context: CanvasRenderingContext2D, pose: SpiderPose): void {
  const { point, size, heading, gait, threatens } = pose;
  context.save();
  context.translate(point.x, point.y);
  context.rotate(heading);
  context.scale(size, size);
  traceLegs(context, gait);
  stroke(context, "#0a0710", 0.27);
  stroke(context, "#a893c4", 0.12);
  context.beginPath();
  context.ellipse(-0.5, 0, 0.82, 0.66, 0, 0, 2 * Math.PI);
  addDisc(context, { x: 0.5, y: 0 }, 0.43);
  stroke(context, "#a893c4", 0.16);
  fill(context, "#22152f");
  context.beginPath();
  for (const y of [-0.17, 0.17]) addDisc(context, { x: 0.68, y }, 0.12);
  fill(context, threatens === undefined ? COLOURS.venom : COLOURS.heart);
  const back = { x: -0.52, y: 0 };
  if (threatens === undefined) {
    traceCircle(context, back, 0.3);
    fill(context, "#46305e");
  } else {
    traceSeatShape(context, threatens, back, 0.38);
    fill(context, seatStyle(threatens).colour);
  }
  context.restore();
}

function traceLegs(context: CanvasRenderingContext2D, gait: number): void {
  const hip = { x: 0.25, y: 0 };
  context.beginPath();
  for (const side of [-1, 1]) {
    for (const [leg, rest] of LEG_ANGLES.entries()) {
      const swing = 0.16 * side * Math.sin(2 * Math.PI * gait + leg * Math.PI);
      const angle = side * (rest + swing);
      const knee = around(hip, angle, 1.15);
      const foot = around(knee, angle + side * (leg < 2 ? -0.65 : 0.55), 0.8);
      context.moveTo(hip.x, hip.y);
      context.lineTo(knee.x, knee.y);
      context.lineTo(foot.x, foot.y);
    }
  }
}

interface HeroPose {
  point: Point;
  size: number;
  seat: number;
  label: string;
  /** How far its hat leans, from -1 to 1. */
  lean: number;
}

/** A little wizard: its seat's shape, under a hat. */
export function drawHero(context: CanvasRenderingContext2D, pose: HeroPose): void {
  const { point, size, seat, label, lean } = pose;
  const { colour, shade } = seatStyle(seat);
  glow(context, point, size * 2.6, colour);
  traceSeatShape(context, seat, point, size);
  fill(context, colour);
  stroke(context, NIGHT, size * 0.14);
  context.font = font(size * 1.15, 800);
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = NIGHT;
  context.fillText(label, point.x, point.y + size * 0.2);

  context.save();
  context.translate(point.x, point.y - size * 0.7);
  context.rotate(lean * 0.3);
  context.scale(size, size);
  context.beginPath();
  context.moveTo(-1.1, 0.05);
  context.lineTo(-0.58, -0.2);
  context.quadraticCurveTo(-0.3, -1.3, 0.6, -1.45);
  context.quadraticCurveTo(0.25, -0.9, 0.58, -0.2);
  context.lineTo(1.1, 0.05);
  context.quadraticCurveTo(0, 0.4, -1.1, 0.05);
  fill(context, shade);
  stroke(context, INK, 0.1);
  context.restore();
}

interface BasePose {
  point: Point;
  size: number;
  seat: number;
  health: number;
}

/** A round keep, ringed by one lit arc for each point of health. */
export function drawBase(context: CanvasRenderingContext2D, pose: BasePose): void {
  const { point, size, seat, health } = pose;
  const { colour, shade } = seatStyle(seat);
  const battlements = range(48).map((corner) =>
    around(point, (corner * Math.PI) / 24, corner % 4 < 2 ? size : size * 0.88),
  );
  tracePolygon(context, battlements);
  fill(context, health > 0 ? "#66727f" : "#343b44");
  stroke(context, NIGHT, size * 0.05);
  traceCircle(context, point, size * 0.76);
  fill(context, NIGHT);
  const share = (2 * Math.PI) / BASE.health;
  for (const arc of range(BASE.health)) {
    const start = arc * share - Math.PI / 2;
    context.beginPath();
    context.arc(point.x, point.y, size * 0.61, start + 0.2, start + share - 0.2);
    stroke(context, arc < health ? COLOURS.heart : "#2b303a", size * 0.13);
  }
  if (health > 0) glow(context, point, size * 0.6, colour);
  traceSeatShape(context, seat, point, size * 0.29);
  fill(context, health > 0 ? colour : shade);
}
