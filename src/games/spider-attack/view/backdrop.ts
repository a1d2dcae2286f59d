import { HEIGHT, WIDTH } from "./layout";
import { drawGround, drawTrees } from "./scenery";

const backdrops = new WeakMap<CanvasRenderingContext2D, HTMLCanvasElement>();

/** The scenery costs more than all that moves, so it is painted once for each size of the board. */
export function drawBackdrop(context: CanvasRenderingContext2D): void {
  const pixelWidth = Math.max(1, Math.round(WIDTH * context.getTransform().a));
  let backdrop = backdrops.get(context);
  if (backdrop?.width !== pixelWidth) {
    backdrop = paintBackdrop(pixelWidth);
    backdrops.set(context, backdrop);
  }
  context.drawImage(backdrop, 0, 0, WIDTH, HEIGHT);
}

function paintBackdrop(pixelWidth: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = pixelWidth;
  canvas.height = Math.ceil((pixelWidth * HEIGHT) / WIDTH);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  context.scale(canvas.width / WIDTH, canvas.height / HEIGHT);
  drawGround(context);
  drawTrees(context);
  return canvas;
}
