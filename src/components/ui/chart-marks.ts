import type UPlot from "uplot";
import { range, seatStyle, traceSeatShape } from "@/engine";

const RADIUS = 4.5;
/** The pixels from one of a line's marks to its next. */
const SPACING = 130;

/** Dots each line with its seat's mark. The lines take turns, so that no mark hides another. */
export function drawSeatMarks(plot: UPlot, seats: readonly (number | undefined)[]): void {
  const { ctx: context, bbox } = plot;
  const scale = window.devicePixelRatio;
  const count = Math.max(2, Math.round(bbox.width / scale / SPACING));
  context.save();
  context.setLineDash([]);
  context.lineWidth = scale;
  for (const [line, seat] of seats.entries()) {
    if (seat === undefined) continue;
    const points = pointsOf(plot, line).filter(({ y }) => y >= bbox.top);
    context.fillStyle = seatStyle(seat).colour;
    context.strokeStyle = seatStyle(seat).shade;
    for (const mark of range(count)) {
      const point =
        points[Math.floor((points.length * (mark + (line + 0.5) / seats.length)) / count)];
      if (!point) continue;
      traceSeatShape(context, seat, point, RADIUS * scale);
      context.fill();
      context.stroke();
    }
  }
  context.restore();
}

function pointsOf(plot: UPlot, line: number): { x: number; y: number }[] {
  return Array.from(plot.data[0]).flatMap((x, index) => {
    const y = plot.data[line + 1]?.[index];
    if (typeof y !== "number") return [];
    return { x: plot.valToPos(x, "x", true), y: plot.valToPos(y, "y", true) };
  });
}
