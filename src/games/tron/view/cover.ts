import { at, COVER_SIZE, type Point, seatStyle, tracePolygon } from "@/engine";
import { VOID } from "./board";
import { drawHead, stroke, traceLine } from "./cycles";

const { width: WIDTH, height: HEIGHT } = COVER_SIZE;
const HORIZON = 92;
const FOCAL_LENGTH = 420;
const EYE_HEIGHT = 3.4;
const TRAIL_HEIGHT = 0.55;

/** A place on the floor: how far to the right of the eye, and how far ahead of it. */
type Spot = readonly [right: number, ahead: number];

/** By seat, each from its far end to its head. */
const RIDES: readonly (readonly Spot[])[] = [
  [
    [-9, 40],
    [-9, 22],
    [-2, 22],
    [-2, 14],
    [-7, 14],
    [-7, 10],
    [-3, 10],
    [-3, 6.5],
    [0.4, 6.5],
  ],
  [
    [4, 50],
    [4, 28],
    [12, 28],
    [12, 18],
    [2, 18],
    [2, 13],
    [6, 13],
    [6, 10],
    [2, 10],
    [2, 7.6],
  ],
];

/** Two cycles seen from just above the floor, one about to cut the other off. */
export function drawCover(context: CanvasRenderingContext2D): void {
  context.save();
  context.fillStyle = VOID;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  drawGridLines(context);
  drawHaze(context);
  context.lineJoin = "round";
  for (const seat of [1, 0]) drawRide(context, seat, at(RIDES, seat));
  context.restore();
}

function project([right, ahead]: Spot, height = 0): Point {
  const scale = FOCAL_LENGTH / ahead;
  return { x: WIDTH / 2 + right * scale, y: HORIZON + (EYE_HEIGHT - height) * scale };
}

function drawGridLines(context: CanvasRenderingContext2D): void {
  const reach = 60;
  const line = (from: Spot, to: Spot): void => {
    traceLine(context, [project(from), project(to)]);
    stroke(context, "#6f7dff70", 1);
  };
  for (let right = -reach; right <= reach; right++) line([right, 4], [right, reach]);
  for (let ahead = 4; ahead <= reach; ahead++) line([-reach, ahead], [reach, ahead]);
}

function drawHaze(context: CanvasRenderingContext2D): void {
  const haze = context.createLinearGradient(0, 0, 0, HEIGHT);
  haze.addColorStop(0, VOID);
  haze.addColorStop(0.2, "#1b1745");
  haze.addColorStop(0.32, "#4b3c9c");
  haze.addColorStop(0.37, "#241f5ccc");
  haze.addColorStop(0.65, "#0b0e2400");
  context.fillStyle = haze;
  context.fillRect(0, 0, WIDTH, HEIGHT);
}

function drawRide(context: CanvasRenderingContext2D, seat: number, spots: readonly Spot[]): void {
  const { colour } = seatStyle(seat);
  for (const [index, to] of spots.slice(1).entries()) {
    const from = at(spots, index);
    const top = [project(from, TRAIL_HEIGHT), project(to, TRAIL_HEIGHT)];
    tracePolygon(context, [...top, project(to), project(from)]);
    context.fillStyle = `${colour}${from[0] === to[0] ? "55" : "80"}`;
    context.fill();
  }
  context.save();
  context.shadowColor = colour;
  context.shadowBlur = 16;
  for (const [height, width] of [
    [0, 1.5],
    [TRAIL_HEIGHT, 3],
  ] as const) {
    traceLine(
      context,
      spots.map((spot) => project(spot, height)),
    );
    stroke(context, colour, width);
  }
  context.restore();
  drawHead(context, seat, project(at(spots, spots.length - 1), TRAIL_HEIGHT / 2), 17);
}
