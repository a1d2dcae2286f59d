import { COVER_SIZE, mixedRandom, NIGHT } from "@/engine";
import { CELLS, type Cell, cellAt } from "../grid";
import { COLOURS, type Tile, territoryOf, WALL } from "../tiles";
import { drawBoard } from "./board";
import { centreOf, distance, RADIUS } from "./geometry";

const ZOOM = 1.55;
const MIDDLE = centreOf(cellAt(23, 10));
const ISLANDS = [cellAt(18, 7), cellAt(27, 13)].map(centreOf);
/** Half the width of the dry strip between the floods. */
const STRAND = 72;

/** A close view of two floods that are about to meet. */
export function drawCover(context: CanvasRenderingContext2D): void {
  const { width, height } = COVER_SIZE;
  const random = mixedRandom(4);
  const tiles = Uint8Array.from(CELLS, (cell) => fixedTile(cell) ?? random.pick(COLOURS));
  context.save();
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, width, height);
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  context.translate(width / 2, height / 2);
  context.scale(ZOOM, ZOOM);
  context.translate(-MIDDLE.x, -MIDDLE.y);
  drawBoard(context, tiles, null);
  context.restore();
}

function fixedTile(cell: Cell): Tile | undefined {
  const centre = centreOf(cell);
  if (ISLANDS.some((island) => distance(island, centre) < 2 * RADIUS)) return WALL;
  const [x, y] = [centre.x - MIDDLE.x, centre.y - MIDDLE.y];
  const fromStrand = x - 0.55 * y + 26 * Math.sin(y / 24);
  return Math.abs(fromStrand) < STRAND ? undefined : territoryOf(fromStrand < 0 ? 0 : 1);
}
