import { INK, NIGHT, traceCircle } from "../drawing";
import { type Colours, PLAIN, setColours } from "./colours";
import { boundsOf, centreOf, radiansOf, strokeWidthOf } from "./geometry";
import { paintInscription, paintText } from "./lettering";
import type { Sprite } from "./motion";
import type { Box, Shape } from "./shapes";

type Context = CanvasRenderingContext2D;

export interface Brush {
  /** One unit of the board, in the picture's units. */
  unit: number;
  plain: Colours;
  imageOf(src: string): CanvasImageSource | undefined;
}

export function paintSprite(context: Context, { shape, presence }: Sprite, brush: Brush): void {
  context.save();
  context.globalAlpha = presence * (shape.opacity ?? 1);
  rotate(context, shape);
  if (shape.kind === "image") paintImage(context, shape, brush.imageOf(shape.src), brush.unit);
  setColours(context, shape, brush.plain);
  if (shape.kind === "text") paintText(context, shape, brush.unit);
  else {
    trace(context, shape, brush.unit);
    if (shape.kind !== "image") context.fill();
    context.lineWidth = strokeWidthOf(shape, brush.unit);
    // A canvas ignores a width of 0.
    if (shape.strokeWidth !== 0) context.stroke();
    paintInscription(context, shape, brush.unit);
  }
  context.restore();
}

/** Light on dark, so that it shows on any colour. */
export function paintHighlight(context: Context, shape: Shape, unit: number): void {
  context.save();
  rotate(context, shape);
  trace(context, shape, unit);
  context.fillStyle = `${INK}1f`;
  context.fill();
  context.strokeStyle = NIGHT;
  context.lineWidth = 7 * unit;
  context.stroke();
  context.strokeStyle = INK;
  context.lineWidth = 3.5 * unit;
  context.stroke();
  context.restore();
}

function rotate(context: Context, shape: Shape): void {
  if (!shape.rotation) return;
  const { x, y } = centreOf(shape);
  context.translate(x, y);
  context.rotate(radiansOf(shape));
  context.translate(-x, -y);
}

function trace(context: Context, shape: Shape, unit: number): void {
  context.beginPath();
  if (shape.kind === "circle") traceCircle(context, shape, shape.radius);
  else if (shape.kind === "line") {
    context.moveTo(shape.x1, shape.y1);
    context.lineTo(shape.x2, shape.y2);
  } else if (shape.kind === "polygon") {
    for (const [x, y] of shape.points) context.lineTo(x, y);
    context.closePath();
  } else {
    const { x, y, width, height } = boundsOf(shape, unit);
    context.roundRect(x, y, width, height, shape.kind === "rect" ? (shape.radius ?? 0) : 0);
  }
}

/** An image that is missing, or still on its way, is a crossed box. */
function paintImage(
  context: Context,
  { x, y, width, height }: Box,
  image: CanvasImageSource | undefined,
  unit: number,
): void {
  if (image) {
    context.drawImage(image, x, y, width, height);
    return;
  }
  context.beginPath();
  context.rect(x, y, width, height);
  context.fillStyle = `${PLAIN.fill}55`;
  context.fill();
  context.lineTo(x + width, y + height);
  context.moveTo(x + width, y);
  context.lineTo(x, y + height);
  context.strokeStyle = PLAIN.fill;
  context.lineWidth = 2 * unit;
  context.stroke();
}
