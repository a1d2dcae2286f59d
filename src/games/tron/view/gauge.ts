import { font, INK, seatStyle, sum, traceSeatShape } from "@/engine";
import { BOARD, MARGIN, WIDTH } from "./layout";
import type { Survey } from "./survey";

const TEXT_Y = 23;
const BAR_Y = 42;
const BAR_HEIGHT = 7;

/** A tug of war above the board: how many free cells each cycle can reach first. */
export function drawGauge(
  context: CanvasRenderingContext2D,
  { territories, areCutOff }: Survey,
): void {
  context.textBaseline = "middle";
  context.textAlign = "center";
  context.font = font(20, 500);
  context.fillStyle = `${INK}b3`;
  context.fillText(areCutOff ? "Cut off: room left" : "Territory", WIDTH / 2, TEXT_Y);

  const total = Math.max(1, sum(territories));
  for (const [seat, cells] of territories.entries()) {
    const [edge, inward] = seat === 0 ? [MARGIN, 1] : [WIDTH - MARGIN, -1];
    context.fillStyle = seatStyle(seat).colour;
    context.fillRect(edge, BAR_Y, (inward * (BOARD - 4) * cells) / total, BAR_HEIGHT);
    traceSeatShape(context, seat, { x: edge + inward * 10, y: TEXT_Y }, 8);
    context.fill();
    context.font = font(24, 700);
    context.textAlign = seat === 0 ? "left" : "right";
    context.fillText(cells.toLocaleString("en"), edge + inward * 28, TEXT_Y + 1);
  }
  context.fillStyle = INK;
  context.fillRect(WIDTH / 2 - 1, BAR_Y - 3, 2, BAR_HEIGHT + 6);
}
