import { COVER_SIZE } from "@/engine";
import { drawCity } from "./city";
import { drawGantry, drawTrolley } from "./crane";
import { CELL, FLOOR, WELL_WIDTH } from "./layout";
import { paintPiece } from "./paint";
import { drawTiles } from "./well";

/** From the top. The gap waits for the T on the hook. */
const TOWER = [
  "I.........",
  "I......S..",
  "I......SSJ",
  "IOO....ZSJ",
  "JOO...ZZJJ",
  "JJJ...ZLOO",
  "IIII.LLLOO",
].reverse();

const SCALE = 1.3;
const HORIZON = 344;

export function drawCover(context: CanvasRenderingContext2D): void {
  drawCity(context, COVER_SIZE, HORIZON);
  const ground = HORIZON / SCALE;
  const hook = { x: 4.5 * CELL, y: 86 };
  context.save();
  context.scale(SCALE, SCALE);
  context.translate((COVER_SIZE.width / SCALE - WELL_WIDTH) / 2, 0);
  drawGantry(context, ground);
  drawTrolley(context, 1, hook.x, hook.y);
  paintPiece(context, { letter: "T", turns: 0 }, { centre: hook, angle: -0.1 });
  context.translate(0, ground - FLOOR);
  drawTiles(context, TOWER);
  context.restore();
}
