import { COVER_SIZE, range, seatStyle, traceCircle } from "@/engine";
import { faded, glow, stroke } from "./brush";
import { drawBase, drawHero, drawSpider, type SpiderPose } from "./figures";
import { drawTrees, drawWeb } from "./scenery";
import { drawGust, drawShield } from "./spells";

const { width, height } = COVER_SIZE;
const KEEP = { x: 62, y: 70 };
const GIANT = { x: 468, y: 192 };

const SWARM: readonly SpiderPose[] = [
  { point: { x: 352, y: 62 }, size: 17, heading: 2.9, gait: 0.1, threatens: 0 },
  { point: { x: 570, y: 70 }, size: 13, heading: 2.4, gait: 0.6, threatens: undefined },
  { point: { x: 318, y: 286 }, size: 19, heading: 0.7, gait: 0.3, threatens: 1 },
  { point: { x: 594, y: 284 }, size: 15, heading: 3.5, gait: 0.8, threatens: undefined },
  { point: GIANT, size: 47, heading: 3.2, gait: 0, threatens: 0 },
];

const TREES = range(15).map((index) => ({
  x: index * 47,
  y: height + 14 - (index % 3) * 6,
  radius: 34 + (index % 2) * 7,
}));

export function drawCover(context: CanvasRenderingContext2D): void {
  const { colour } = seatStyle(0);
  context.fillStyle = "#15302f";
  context.fillRect(0, 0, width, height);
  glow(context, GIANT, 330, "#4f8a70");
  glow(context, KEEP, 280, colour);
  traceCircle(context, KEEP, 250);
  stroke(context, `${colour}aa`, 3, [2, 13]);
  faded(context, 0.3, () => drawWeb(context, { x: width - 30, y: 10 }, 230));
  drawBase(context, { point: KEEP, size: 52, seat: 0, health: 3 });

  const caster = { x: 178, y: 212 };
  drawGust(context, caster, { x: 2100, y: 350 }, 1);
  drawShield(context, GIANT, 104, 12);
  for (const spider of SWARM) drawSpider(context, spider);
  drawHero(context, { point: caster, size: 30, seat: 0, label: "0", lean: -0.5 });
  drawHero(context, { point: { x: 222, y: 84 }, size: 20, seat: 0, label: "1", lean: 0 });
  drawHero(context, { point: { x: 66, y: 248 }, size: 20, seat: 0, label: "2", lean: 0.3 });
  drawTrees(context, TREES);
}
