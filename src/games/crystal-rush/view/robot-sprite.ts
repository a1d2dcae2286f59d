import { NIGHT, seatStyle, traceSeatShape } from "@/engine";
import type { Cargo } from "../constants";
import {
  COLOURS,
  type Context,
  drawAt,
  drawGlow,
  fill,
  fillOval,
  stroke,
  traceLine,
} from "./paint";
import { drawCargo } from "./sprites";

const BODY_RADIUS = 12.5;

interface RobotLook {
  seat: number;
  cargo: Cargo;
  /** Where it looks: from -1, to the left, to 1, to the right. */
  facing: number;
}

export function drawRobot(context: Context, { seat, cargo, facing }: RobotLook): void {
  drawAt(context, { x: facing * 14, y: 0 }, 1, () => drawGlow(context, COLOURS.lamp, "40", 36));
  drawTracks(context);
  drawBody(context, seat, seatStyle(seat).colour);
  drawAt(context, { x: facing * 2, y: 0 }, 1, () => drawFace(context, seat));
  // The load rides on its back.
  drawAt(context, { x: facing < 0 ? 11 : -11, y: -13 }, 0.85, () => {
    if (cargo === "ore") drawGlow(context, COLOURS.crystal, "99", 18);
    drawCargo(context, cargo, seat);
  });
}

export function drawWreck(context: Context, seat: number): void {
  drawGlow(context, "#000000", "cc", 30);
  drawAt(context, { x: 0, y: 2 }, 0.9, () => {
    context.rotate(0.3);
    drawBody(context, seat, "#727686");
    stroke(context, `${seatStyle(seat).colour}aa`, 1.5);
    for (const x of [-4.5, 4.5]) {
      for (const slant of [-2.5, 2.5]) {
        traceLine(context, { x: x - 2.5, y: -slant }, { x: x + 2.5, y: slant });
        stroke(context, NIGHT, 2);
      }
    }
  });
}

function drawTracks(context: Context): void {
  fillOval(context, "#00000059", { x: 0, y: 16 }, 17, 4.5);
  context.beginPath();
  context.roundRect(-14, 8, 28, 9, 4.5);
  fill(context, COLOURS.darkSteel);
  stroke(context, NIGHT, 1.5);
  for (const x of [-9, -3, 3, 9]) fillOval(context, COLOURS.steel, { x, y: 13 }, 1.7);
}

function drawBody(context: Context, seat: number, colour: string): void {
  traceSeatShape(context, seat, { x: 0, y: -2 }, BODY_RADIUS);
  stroke(context, NIGHT, 3);
  fill(context, colour);
  const sheen = context.createLinearGradient(-6, -14, 6, 12);
  sheen.addColorStop(0, "#ffffff59");
  sheen.addColorStop(0.5, "#ffffff00");
  sheen.addColorStop(1, "#00000059");
  fill(context, sheen);
}

/** Round robots have two eyes behind a visor, and diamond ones a single lens. */
function drawFace(context: Context, seat: number): void {
  if (seatStyle(seat).shape === "circle") {
    context.beginPath();
    context.roundRect(-8.5, -6, 17, 10, 5);
    fill(context, NIGHT);
    for (const x of [-3.6, 3.6]) fillOval(context, "#eafaff", { x, y: -1 }, 1.9, 2.7);
  } else {
    fillOval(context, NIGHT, { x: 0, y: -1 }, 7, 6);
    fillOval(context, "#fff6e0", { x: 0, y: -1 }, 3.8);
    fillOval(context, NIGHT, { x: 0, y: -1 }, 1.6);
  }
  fillOval(context, NIGHT, { x: 0, y: -12 }, 3.8);
  fillOval(context, COLOURS.lamp, { x: 0, y: -12 }, 2.6);
}
