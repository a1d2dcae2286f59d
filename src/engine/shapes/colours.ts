import { INK, seatStyle } from "../drawing";
import type { Shape } from "./shapes";

export interface Colours {
  fill: string;
  stroke: string;
}

const NONE = "transparent";

/** For a shape that names no colour. The background's are quieter, so that the rest stand out. */
export const PLAIN: Colours = { fill: "#46526f", stroke: "#8a96b4" };
export const PLAIN_BACKGROUND: Colours = { fill: "#1a2030", stroke: "#39435c" };

/** The colours that a shape has where it gives none, or one that the browser does not know. */
function fallbacksOf({ kind, seat, fill, stroke }: Shape, plain: Colours): Colours {
  const own = seat === undefined ? undefined : seatStyle(seat);
  if (kind === "text") return { fill: own?.colour ?? INK, stroke: NONE };
  if (kind === "line") return { fill: NONE, stroke: own?.colour ?? plain.stroke };
  if (kind === "image") return { fill: NONE, stroke: stroke ? plain.stroke : NONE };
  if (own) return { fill: own.colour, stroke: fill ? own.colour : own.shade };
  return {
    fill: stroke && !fill ? NONE : plain.fill,
    stroke: fill && !stroke ? NONE : plain.stroke,
  };
}

/** A canvas ignores a colour that it does not know, and would keep the last shape's. */
export function setColours(context: CanvasRenderingContext2D, shape: Shape, plain: Colours): void {
  const fallbacks = fallbacksOf(shape, plain);
  context.fillStyle = fallbacks.fill;
  context.strokeStyle = fallbacks.stroke;
  const { fill } = shape;
  const stroke = shape.stroke ?? (shape.kind === "line" ? fill : undefined);
  if (fill) context.fillStyle = fill === "none" ? NONE : fill;
  if (stroke) context.strokeStyle = stroke === "none" ? NONE : stroke;
}

/** A canvas gives any plain, opaque colour back as `#rrggbb`. */
export function isFillLight({ fillStyle }: CanvasRenderingContext2D): boolean {
  if (typeof fillStyle !== "string" || !fillStyle.startsWith("#")) return false;
  const channel = (start: number): number => Number.parseInt(fillStyle.slice(start, start + 2), 16);
  return 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5) > 128;
}
