import {
  COVER_SIZE,
  mixedRandom,
  type Point,
  type Random,
  range,
  seatStyle,
  traceCircle,
  tracePolygon,
} from "@/engine";
import { polar } from "./layout";
import { COLOURS, type Context, drawAt, drawGlow, fill, fillOval, stroke } from "./paint";
import { drawRobot } from "./robot-sprite";
import { drawCrystals, drawHole, drawPick, drawRadar, drawTrap, ORIGIN } from "./sprites";

const { width, height } = COVER_SIZE;
const HOARD = { x: width / 2, y: 196 };
const SMALL_VEINS = [
  { x: 30, y: 232, size: 1.6 },
  { x: 606, y: 230, size: 1.9 },
  { x: 420, y: 318, size: 1.7 },
];

/** Two rivals reach the mother lode at once. */
export function drawCover(context: Context): void {
  const random = mixedRandom(3);
  context.save();
  context.lineJoin = "round";
  drawCavern(context, random);
  for (const vein of SMALL_VEINS) drawVein(context, vein, vein.size);
  drawVein(context, HOARD, 7.5);
  drawSparkles(context, random);
  drawGear(context);
  drawRivals(context);
  context.restore();
}

function drawCavern(context: Context, random: Random): void {
  context.fillStyle = "#1d2136";
  context.fillRect(0, 0, width, height);
  drawAt(context, HOARD, 1, () => drawGlow(context, "#1fa391", "99", 340));
  drawRockEdge(context, random, { colour: "#191a2e", edge: 0, level: 46, roughness: 70 });
  drawRockEdge(context, random, { colour: "#0f101d", edge: 0, level: 12, roughness: 52 });
  drawRockEdge(context, random, { colour: "#24243a", edge: height, level: 232, roughness: -62 });
  drawRockEdge(context, random, { colour: "#3d2d32", edge: height, level: 246, roughness: -7 });
  for (const _ of range(46)) {
    const stone = { x: random.int(width), y: 256 + random.int(100) };
    const size = 2 + random.int(5);
    fillOval(context, random.boolean() ? "#ffffff14" : "#00000030", stone, size, size / 2);
  }
}

/** Fills from the picture's top or bottom `edge` to a jagged line. */
function drawRockEdge(
  context: Context,
  random: Random,
  rock: { colour: string; edge: number; level: number; roughness: number },
): void {
  const teeth = range(29).map((tooth) => ({
    x: (tooth * width) / 28,
    y: rock.level + rock.roughness * random.float() * (tooth % 2 === 0 ? 0.2 : 1),
  }));
  tracePolygon(context, [...teeth, { x: width, y: rock.edge }, { x: 0, y: rock.edge }]);
  fill(context, rock.colour);
}

function drawVein(context: Context, place: Point, size: number): void {
  drawAt(context, place, size, () => {
    fillOval(context, "#00000055", { x: 0, y: 10 }, 11, 2.4);
    drawGlow(context, COLOURS.crystal, "66", 26);
    drawCrystals(context, 3);
  });
}

function drawSparkles(context: Context, random: Random): void {
  for (const _ of range(12)) {
    const place = { x: HOARD.x - 130 + random.int(260), y: 70 + random.int(110) };
    const rays = range(8).map((ray) => polar((ray * Math.PI) / 4, ray % 2 === 0 ? 6 : 1.4));
    drawAt(context, place, 0.5 + random.float(), () => {
      tracePolygon(context, rays);
      fill(context, "#dcfff2");
    });
  }
}

function drawGear(context: Context): void {
  drawAt(context, { x: 196, y: 322 }, 1.3, () => {
    for (const radius of [16, 23, 30]) {
      traceCircle(context, ORIGIN, radius);
      stroke(context, `${seatStyle(0).colour}55`, 22 / radius);
    }
    drawRadar(context, 0);
  });
  drawAt(context, { x: 318, y: 318 }, 1.9, () => {
    drawHole(context);
    drawGlow(context, COLOURS.danger, "55", 24);
    drawTrap(context, 1);
  });
}

function drawRivals(context: Context): void {
  drawAt(context, { x: 122, y: 226 }, 3.8, () => {
    drawAt(context, ORIGIN, 1, () => {
      context.rotate(-0.95);
      drawPick(context);
    });
    drawRobot(context, { seat: 0, cargo: "nothing", facing: 1 });
  });
  drawAt(context, { x: 508, y: 244 }, 3.8, () => {
    drawRobot(context, { seat: 1, cargo: "ore", facing: -1 });
  });
}
