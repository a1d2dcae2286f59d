import type { Point } from "@/engine";

export function fill(context: CanvasRenderingContext2D, colour: string | CanvasGradient): void {
  context.fillStyle = colour;
  context.fill();
}

export function stroke(
  context: CanvasRenderingContext2D,
  colour: string,
  width: number,
  dashes: number[] = [],
): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = "round";
  context.lineJoin = "round";
  context.setLineDash(dashes);
  context.stroke();
  context.setLineDash([]);
}

/** Adds a line to the current path, so that many can be stroked at once. */
export function addLine(context: CanvasRenderingContext2D, from: Point, to: Point): void {
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
}

export function addDisc(context: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** A soft light, in a colour of the form #rrggbb. */
export function glow(
  context: CanvasRenderingContext2D,
  centre: Point,
  radius: number,
  colour: string,
): void {
  const light = context.createRadialGradient(centre.x, centre.y, 0, centre.x, centre.y, radius);
  light.addColorStop(0, `${colour}88`);
  light.addColorStop(1, `${colour}00`);
  context.beginPath();
  addDisc(context, centre, radius);
  fill(context, light);
}

/** Paints at an opacity, and leaves the context as it was found. */
export function faded(context: CanvasRenderingContext2D, opacity: number, paint: () => void): void {
  if (opacity <= 0) return;
  context.save();
  context.globalAlpha *= opacity;
  paint();
  context.restore();
}
