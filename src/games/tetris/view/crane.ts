import { lerp, range, seatStyle, traceSeatShape } from "@/engine";
import { CELL, HANGING_Y, WELL_TOP, WELL_WIDTH } from "./layout";
import { middleOf, trolleyX, type WellScene } from "./motion";
import { fillRounded, GLASS, MUTED, outlineCell, paintPiece, STEEL } from "./paint";

const GIRDER = { left: -3, right: WELL_WIDTH + 3, top: 10, bottom: 22, braces: 20 };
const RAISED_HOOK_Y = 42;

/** The gantry above a well, which does the steering. */
export function drawCrane(context: CanvasRenderingContext2D, scene: WellScene): void {
  const { seat, before, after, dealt, steps } = scene;
  drawGantry(context, WELL_TOP);
  if (dealt && !before.ending) {
    // An outline stays where the piece appeared, so that a paused turn still tells its story.
    const pose = { centre: { x: middleOf(dealt), y: HANGING_Y } };
    context.save();
    context.globalAlpha = 0.35 * steps.fetch;
    paintPiece(context, dealt, pose, (corner) => outlineCell(context, corner, MUTED));
    context.restore();
  }
  const lowered = after.move ? steps.fetch - steps.flash : 0;
  drawTrolley(context, seat, trolleyX(scene), lerp(RAISED_HOOK_Y, HANGING_Y, lowered));
}

export function drawGantry(context: CanvasRenderingContext2D, feetY: number): void {
  const { left, right, top, bottom, braces } = GIRDER;
  context.strokeStyle = STEEL;
  context.lineWidth = 2;
  context.lineJoin = "round";
  context.strokeRect(left, top, right - left, bottom - top);
  context.beginPath();
  for (const brace of range(braces + 1)) {
    context.lineTo(lerp(left, right, brace / braces), brace % 2 === 0 ? bottom : top);
  }
  for (const x of [left, right]) {
    context.moveTo(x, bottom);
    context.lineTo(x, feetY);
  }
  context.stroke();
}

export function drawTrolley(
  context: CanvasRenderingContext2D,
  seat: number,
  x: number,
  hookY: number,
): void {
  context.strokeStyle = MUTED;
  context.lineWidth = 2;
  context.beginPath();
  context.moveTo(x, GIRDER.bottom);
  context.arc(x, hookY, 4.5, -Math.PI / 2, Math.PI);
  context.stroke();

  const box = { x: x - 0.75 * CELL, y: GIRDER.top - 4, width: 1.5 * CELL, height: 22 };
  fillRounded(context, box, 6, seatStyle(seat).colour);
  traceSeatShape(context, seat, { x, y: box.y + box.height / 2 }, 5.5);
  context.fillStyle = GLASS;
  context.fill();
}
