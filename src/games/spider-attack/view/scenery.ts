import { at, mixedRandom, type Point, range, seatStyle, traceCircle } from "@/engine";
import { BASE, BASES, CENTRE, SEATS } from "../constants";
import { distance } from "../geometry";
import { addDisc, addLine, faded, fill, glow, stroke } from "./brush";
import { around, COLOURS, FIELD, HEIGHT, SCALE, toBoard, WIDTH } from "./layout";

interface Blob extends Point {
  radius: number;
}

// A fixed seed, so that the clearing is the same in every match.
const random = mixedRandom(8);
const between = (low: number, high: number): number => low + random.double() * (high - low);

function scatter(count: number, smallest: number, largest: number): Blob[] {
  return range(count).map(() => ({
    x: FIELD.x + between(0, FIELD.width),
    y: FIELD.y + between(0, FIELD.height),
    radius: between(smallest, largest),
  }));
}

/** Trees all round the map, with a gap for each base. */
function treeLine(): Blob[] {
  const setBack = 36;
  const across = range(34).flatMap((index) =>
    [FIELD.y - setBack, FIELD.y + FIELD.height + setBack].map((y) => ({ x: index * 36.5, y })),
  );
  const down = range(17).flatMap((index) =>
    [FIELD.x - setBack, FIELD.x + FIELD.width + setBack].map((x) => ({
      x,
      y: FIELD.y + index * 36,
    })),
  );
  return [...across, ...down]
    .map(({ x, y }) => ({ x: x + between(-7, 7), y: y + between(-6, 6), radius: between(22, 31) }))
    .filter((tree) => BASES.every((base) => distance(tree, toBoard(base)) > 66));
}

const MOSS = scatter(46, 14, 52);
const TUFTS = scatter(130, 3, 6);
const PEBBLES = scatter(50, 1, 2.6);
const TREES = treeLine();

/** Where the spiders come in, by map x, along the top. The bottom mirrors it. */
const WEB_XS = [CENTRE.x, CENTRE.x + 4000];

export function drawGround(context: CanvasRenderingContext2D): void {
  context.fillStyle = COLOURS.forest;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.save();
  context.beginPath();
  context.rect(FIELD.x, FIELD.y, FIELD.width, FIELD.height);
  fill(context, "#1d3d39");
  context.clip();
  fillBlobs(context, MOSS, "#224640");
  glow(context, toBoard(CENTRE), 480, "#3c7362");
  fillBlobs(context, PEBBLES, "#7fa79a55");
  drawTufts(context);
  for (const seat of SEATS) drawZone(context, seat);
  drawWebs(context);
  context.restore();
}

export function drawTrees(context: CanvasRenderingContext2D, trees: readonly Blob[] = TREES): void {
  for (const [layer, colour] of ["#0c2327", "#113033", "#173d3d"].entries()) {
    const crowns = trees.map(({ x, y, radius }) => ({
      x: x - layer * radius * 0.1,
      y: y - layer * radius * 0.12,
      radius: radius * (1 - layer * 0.29),
    }));
    fillBlobs(context, crowns, colour);
  }
}

function fillBlobs(
  context: CanvasRenderingContext2D,
  blobs: readonly Blob[],
  colour: string,
): void {
  context.beginPath();
  for (const blob of blobs) addDisc(context, blob, blob.radius);
  fill(context, colour);
}

function drawTufts(context: CanvasRenderingContext2D): void {
  context.beginPath();
  for (const tuft of TUFTS) {
    for (const lean of [-0.6, 0, 0.6]) {
      addLine(context, tuft, around(tuft, lean - Math.PI / 2, tuft.radius));
    }
  }
  stroke(context, "#5f9c7c55", 1.2);
}

function drawZone(context: CanvasRenderingContext2D, seat: number): void {
  const { colour, shade } = seatStyle(seat);
  const centre = toBoard(at(BASES, seat));
  const radius = BASE.zoneRadius * SCALE;
  glow(context, centre, radius, colour);
  traceCircle(context, centre, radius);
  fill(context, `${shade}55`);
  stroke(context, `${colour}aa`, 2, [2, 9]);
}

function drawWebs(context: CanvasRenderingContext2D): void {
  faded(context, 0.22, () => {
    for (const x of WEB_XS) {
      const top = toBoard({ x, y: 0 });
      drawWeb(context, top, 62);
      drawWeb(context, { x: WIDTH - top.x, y: FIELD.y + FIELD.height }, 62);
    }
  });
}

export function drawWeb(context: CanvasRenderingContext2D, centre: Point, radius: number): void {
  const gap = Math.PI / 7;
  context.beginPath();
  for (const spoke of range(14)) {
    const angle = (spoke + 0.5) * gap;
    addLine(context, centre, around(centre, angle, radius));
    for (const share of [0.25, 0.46, 0.67, 0.88]) {
      const from = around(centre, angle, radius * share);
      const sag = around(centre, angle + gap / 2, radius * share * 0.86);
      const to = around(centre, angle + gap, radius * share);
      context.moveTo(from.x, from.y);
      context.quadraticCurveTo(sag.x, sag.y, to.x, to.y);
    }
  }
  stroke(context, COLOURS.silk, 1);
}
