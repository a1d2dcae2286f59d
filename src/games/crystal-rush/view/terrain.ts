import { at, font, mixedRandom, NIGHT, type Point, range, tracePolygon } from "@/engine";
import { CELLS, HEIGHT, isBase, WIDTH } from "../grid";
import { BOARD, centreOf, cornerOf, MINE, offset, polar, TILE } from "./layout";
import { COLOURS, type Context, fill, fillOval, stroke, traceLine } from "./paint";

/** Warm earth by the base gives way to cold rock at the far end. */
const STRATA = ["#52392f", "#4b352f", "#443130", "#3d2d32", "#362a34", "#302736", "#2a2437"];

// A fixed seed, so that the mine looks the same in every frame and every match.
const scatter = mixedRandom(7);
const between = (low: number, high: number): number => low + scatter.float() * (high - low);
const anywhere = (): Point =>
  cornerOf({ x: between(1.5, WIDTH - 0.5), y: between(0.5, HEIGHT - 0.5) });

const SEAMS = range(STRATA.length + 1).map((seam) =>
  range(HEIGHT + 1).map((y) => {
    const isOuter = seam === 0 || seam === STRATA.length;
    const wobble = isOuter ? 0 : Math.sin(y / 2.5 + seam) + between(-0.5, 0.5);
    return cornerOf({ x: (seam * WIDTH) / STRATA.length + wobble, y });
  }),
);
// Each band reaches a little under the next, or the background would show through the seam.
const BANDS = STRATA.map((colour, layer) => {
  const overlap = layer < STRATA.length - 1 ? 2 : 0;
  const farSide = at(SEAMS, layer + 1).map((point) => offset(point, overlap, 0));
  return { colour, outline: [...at(SEAMS, layer), ...farSide.reverse()] };
});
const STONES = range(90).map(() => ({ centre: anywhere(), size: between(1.5, 4.5) }));
const GRIT = range(400).map(anywhere);
const CRACKS = range(36).map(() => {
  const start = anywhere();
  const heading = between(0, 2 * Math.PI);
  return range(4).map((joint) => {
    const { x, y } = polar(heading + between(-0.5, 0.5), joint * 6);
    return offset(start, x, y);
  });
});

export function drawTerrain(context: Context): void {
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, BOARD.width, BOARD.height);
  drawRock(context);
  drawGridLines(context);
  drawBase(context);
  drawCoordinates(context);
}

function drawRock(context: Context): void {
  for (const { colour, outline } of BANDS) {
    tracePolygon(context, outline);
    fill(context, colour);
  }
  context.fillStyle = "#ffffff12";
  for (const { x, y } of GRIT) context.fillRect(x, y, 2, 2);
  for (const crack of CRACKS) {
    traceLine(context, ...crack);
    stroke(context, "#00000038", 1.2);
  }
  for (const { centre, size } of STONES) {
    fillOval(context, "#00000038", offset(centre, 0.5, 1.5), size, size * 0.7);
    fillOval(context, "#ffffff1a", centre, size, size * 0.7);
  }
}

function drawGridLines(context: Context): void {
  context.fillStyle = "#00000026";
  for (let x = 1; x < WIDTH; x++) context.fillRect(MINE.left + x * TILE, MINE.top, 1, MINE.height);
  for (let y = 1; y < HEIGHT; y++) context.fillRect(MINE.left, MINE.top + y * TILE, MINE.width, 1);
}

/** A steel dock with a cart track, edged with warning stripes. */
function drawBase(context: Context): void {
  const { left, top, height } = MINE;
  context.fillStyle = "#2b3140";
  context.fillRect(left, top, TILE, height);
  context.fillStyle = "#4a3d36";
  for (let y = 5; y < height; y += TILE / 3) context.fillRect(left + 5, top + y, 25, 4);
  context.fillStyle = "#6c7488";
  for (const x of [9, 24]) context.fillRect(left + x, top, 2, height);
  for (let y = 0; y < height; y += 10) {
    context.fillStyle = y % 20 === 0 ? "#e0b341" : NIGHT;
    context.fillRect(left + TILE - 4, top + y, 4, 10);
  }
}

function drawCoordinates(context: Context): void {
  context.font = font(12, 500);
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = COLOURS.faint;
  for (const cell of CELLS) {
    const { x, y } = centreOf(cell);
    if (cell.y === 0) context.fillText(`${cell.x}`, x, MINE.top / 2 + 1);
    if (isBase(cell)) context.fillText(`${cell.y}`, MINE.left / 2, y);
  }
}
