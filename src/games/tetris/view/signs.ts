import { font, INK, range, seatStyle, traceSeatShape, verdictName } from "@/engine";
import { CAUSE_TEXTS, type Ending } from "../frame";
import { WIDTH } from "../stack";
import { CELL, FLOOR, WELL_TOP, WELL_WIDTH } from "./layout";
import type { WellScene } from "./motion";
import { ALARM, CAUTION, drawText, fillRounded, GLASS, MUTED, SUCCESS } from "./paint";

const MIDDLE = WELL_WIDTH / 2;
const NAME_SIZE = 22;
const LONGEST_NAME = 18;
const LINE_HEIGHT = 28;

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
  const name = verdictName(verdict);
  const lines = [
    ...(name === verdict ? [] : [{ text: name, colour }]),
    { text: CAUSE_TEXTS[cause], colour: INK },
  ];
  const height = 76 + lines.length * LINE_HEIGHT;
  const plate = { x: 14, y: WELL_TOP + 7 * CELL, width: WELL_WIDTH - 28, height };
  context.save();
  context.globalAlpha = opacity;
  fillRounded(context, plate, 12, `${GLASS}f0`);
  context.strokeStyle = colour;
  context.lineWidth = 2;
  context.stroke();
  drawText(context, verdict, { x: MIDDLE, y: plate.y + 39 }, { size: 46, colour, weight: 800 });
  for (const [index, line] of lines.entries()) {
    const style = { size: 20, colour: line.colour, maxWidth: plate.width - 16 };
    drawText(context, line.text, { x: MIDDLE, y: plate.y + 80 + index * LINE_HEIGHT }, style);
  }
  context.restore();
}
