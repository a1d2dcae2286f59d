import { mixedRandom, type Point, type Random, range, traceCircle } from "@/engine";
import { BOARD } from "./layout";

interface Building {
  x: number;
  width: number;
  height: number;
  /** The lit ones, measured from the roof's left corner. */
  windows: Point[];
}

const DUSK = [
  [0, "#0d1030"],
  [0.45, "#2a2160"],
  [0.75, "#74387a"],
  [1, "#f08a6c"],
] as const;

const scenery = mixedRandom(7);
const STARS = range(70).map(() => ({
  x: scenery.int(BOARD.width),
  depth: scenery.float() ** 2 * 0.55,
  size: 0.8 + scenery.float() * 1.2,
}));
const STREETS = [
  { colour: "#4a2a68", light: "#ffd9a033", buildings: street(scenery, 90, 190) },
  { colour: "#211a45", light: "#ffd58ab3", buildings: street(scenery, 36, 120) },
];

function street(random: Random, lowest: number, highest: number): Building[] {
  const buildings: Building[] = [];
  for (let x = -10; x < BOARD.width; ) {
    const across = 3 + random.int(3);
    const height = lowest + random.int(highest - lowest);
    const windows = range(across * Math.floor(height / 15))
      .filter(() => random.int(4) === 0)
      .map((index) => ({ x: 6 + (index % across) * 10, y: 8 + Math.floor(index / across) * 14 }));
    const width = across * 10 + 6;
    buildings.push({ x, width, height, windows });
    x += width + random.int(8);
  }
  return buildings;
}

/** A city at dusk, on a picture of the given size whose ground is at `horizon`. */
export function drawCity(
  context: CanvasRenderingContext2D,
  { width, height }: { width: number; height: number },
  horizon: number,
): void {
  const sky = context.createLinearGradient(0, 0, 0, horizon);
  for (const [depth, colour] of DUSK) sky.addColorStop(depth, colour);
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);

  context.fillStyle = "#ffffff8c";
  for (const { x, depth, size } of STARS) context.fillRect(x, depth * horizon, size, size);
  drawMoon(context, { x: width - 74, y: 68 });

  for (const { colour, light, buildings } of STREETS) {
    for (const building of buildings) {
      const roof = horizon - building.height;
      context.fillStyle = colour;
      context.fillRect(building.x, roof, building.width, building.height);
      context.fillStyle = light;
      for (const { x, y } of building.windows) context.fillRect(building.x + x, roof + y, 4, 6);
    }
  }
  context.fillStyle = "#0c0c20";
  context.fillRect(0, horizon, width, height - horizon);
}

function drawMoon(context: CanvasRenderingContext2D, centre: Point): void {
  const discs = [
    [40, "#fff3d60a"],
    [29, "#fff3d614"],
    [19, "#fff3d6"],
  ] as const;
  for (const [radius, colour] of discs) {
    traceCircle(context, centre, radius);
    context.fillStyle = colour;
    context.fill();
  }
}
