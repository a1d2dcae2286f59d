import { font, range, seatStyle, traceSeatShape } from "@/engine";
import { CAUSE_TEXTS, type Ending } from "../frame";
import { WIDTH } from "../stack";
import { CELL, FLOOR, WELL_TOP, WELL_WIDTH } from "./layout";
import type { WellScene } from "./motion";
import { ALARM, CAUTION, drawText, fillRounded, GLASS, MUTED, SUCCESS } from "./paint";

const MIDDLE = WELL_WIDTH / 2;
const NAME_SIZE = 22;
const LONGEST_NAME = 18;

/** The words on and under a well whose left wall is at x = 0. */
export function drawSigns(context: CanvasRenderingContext2D, scene: WellScene, name: string): void {
  for (const column of range(WIDTH)) {
    const centre = { x: (column + 0.5) * CELL, y: FLOOR + 16 };
    drawText(context, String(column + 1), centre, { size: 12, colour: MUTED });
  }
  drawName(context, scene.seat, name);
  const { before, after, steps } = scene;
  if (after.ending) drawVerdict(context, after.ending, before.ending ? 1 : steps.collapse);
}

function drawName(context: CanvasRenderingContext2D, seat: number, name: string): void {
  const characters = [...name];
  const shown =
    characters.length > LONGEST_NAME ? `${characters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
  context.font = font(NAME_SIZE);
  const width = Math.min(WELL_WIDTH - CELL, context.measureText(shown).width);
  const y = FLOOR + 40;
  const { colour } = seatStyle(seat);
  drawText(context, shown, { x: MIDDLE + 12, y }, { size: NAME_SIZE, colour, maxWidth: width });
  traceSeatShape(context, seat, { x: MIDDLE - width / 2 - 4, y: y - 1 }, 7);
  context.fill();
}

function drawVerdict(
  context: CanvasRenderingContext2D,
  { cause, verdict }: Ending,
  opacity: number,
): void {
  const shortfall = verdict === "OK" ? CAUTION : ALARM;
  const colour = cause === "target" ? SUCCESS : shortfall;
  const plate = { x: 14, y: WELL_TOP + 7 * CELL, width: WELL_WIDTH - 28, height: 104 };
  context.save();
  context.globalAlpha = opacity;
  fillRounded(context, plate, 12, `${GLASS}f0`);
  context.strokeStyle = colour;
  context.lineWidth = 2;
  context.stroke();
  drawText(context, verdict, { x: MIDDLE, y: plate.y + 39 }, { size: 46, colour, weight: 800 });
  const style = { size: 20, maxWidth: plate.width - 16 };
  drawText(context, CAUSE_TEXTS[cause], { x: MIDDLE, y: plate.y + 80 }, style);
  context.restore();
}
