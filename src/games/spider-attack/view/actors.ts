import {
  at,
  clamp,
  drawSpeech,
  NIGHT,
  type Point,
  phase,
  range,
  type Scene,
  traceCircle,
} from "@/engine";
import { BASES, SEATS } from "../constants";
import type { Frame, HeroFrame } from "../frame";
import { isSame } from "../geometry";
import { addDisc, faded, fill, glow, stroke } from "./brush";
import { drawBase, drawHero, drawSpider } from "./figures";
import { angleOf, around, COLOURS, IMPACT, toBoard, WIDTH } from "./layout";
import { drawAuras } from "./spells";
import { type Actor, type SpiderActor, type Stage, shownAt } from "./stage";

const HERO_SIZE = 15;
const BASE_SIZE = 40;
const SPEECH_SIZE = 16;

export function drawBases(context: CanvasRenderingContext2D, scene: Scene<Frame>): void {
  const { previous, frame, progress } = scene;
  for (const seat of SEATS) {
    const point = toBoard(at(BASES, seat));
    const { health } = at(shownAt(progress, previous, frame).players, seat);
    const blow = frame.log.struckBases.includes(seat) ? phase(progress, IMPACT, 1) : 0;
    if (blow > 0) {
      glow(context, point, 240 * blow, COLOURS.heart);
      traceCircle(context, point, BASE_SIZE + 60 * blow);
      stroke(context, COLOURS.heart, 8 - 6 * blow);
    }
    const shaken = { x: point.x + 5 * Math.sin(blow * 5 * Math.PI), y: point.y };
    drawBase(context, { point: shaken, size: BASE_SIZE, seat, health });
  }
}

export function drawSpiders(
  context: CanvasRenderingContext2D,
  { spiders }: Stage,
  progress: number,
): void {
  for (const spider of spiders) {
    const gone = spider.fate ? phase(progress, IMPACT, spider.fate === "killed" ? 0.7 : 1) : 0;
    faded(context, spider.opacity * (1 - gone), () => drawLivingSpider(context, spider, progress));
    if (spider.fate !== "killed") continue;
    faded(context, spider.opacity * gone * 0.7, () => drawSplat(context, spider, progress));
  }
}

function drawLivingSpider(
  context: CanvasRenderingContext2D,
  spider: SpiderActor,
  progress: number,
): void {
  const { before, after, point } = spider;
  const { health, fullHealth, threatens } = shownAt(progress, before, after);
  const size = 8 + fullHealth * 0.24;
  const gait = progress + after.id * 0.37;
  drawSpider(context, { point, size, heading: headingOf(spider, progress), gait, threatens });
  drawAuras(context, spider, size * 1.9, progress);
  if (health < fullHealth) {
    drawHealthBar(context, { x: point.x, y: point.y - size * 2.1 }, health / fullHealth);
  }
}

/** It turns by the shorter way, late in the turn, to face where it goes next. */
function headingOf({ before, after }: SpiderActor, progress: number): number {
  const from = angleOf(before.velocity);
  const change = angleOf(after.velocity) - from;
  return from + Math.atan2(Math.sin(change), Math.cos(change)) * phase(progress, 0.6, 1);
}

function drawHealthBar(context: CanvasRenderingContext2D, { x, y }: Point, share: number): void {
  context.fillStyle = NIGHT;
  context.fillRect(x - 17, y - 3.5, 34, 7);
  context.fillStyle = COLOURS.venom;
  context.fillRect(x - 15.5, y - 2, 31 * share, 4);
}

function drawSplat(
  context: CanvasRenderingContext2D,
  { point, after }: SpiderActor,
  progress: number,
): void {
  const spread = phase(progress, IMPACT, 1);
  context.beginPath();
  addDisc(context, point, 7 * spread);
  for (const drop of range(9)) {
    const reach = (11 + (drop % 3) * 6) * spread;
    addDisc(context, around(point, after.id + drop * 2.4, reach), 3.6 - (drop % 3));
  }
  fill(context, COLOURS.venom);
}

export function drawHeroes(
  context: CanvasRenderingContext2D,
  { heroes }: Stage,
  progress: number,
): void {
  for (const hero of heroes) {
    const { point, after, opacity } = hero;
    const pose = { point, size: HERO_SIZE, seat: after.seat, label: String(after.id) };
    faded(context, opacity, () => {
      drawHero(context, { ...pose, lean: leanOf(hero, progress) });
      drawAuras(context, hero, HERO_SIZE * 2.1, progress);
    });
  }
}

function leanOf({ before, after }: Actor<HeroFrame>, progress: number): number {
  if (isSame(before.position, after.position)) return 0;
  const pace = clamp((before.position.x - after.position.x) / 800, -1, 1);
  return pace * Math.sin(progress * Math.PI);
}

/** Heroes often stand together, so a message that would cover another goes above it. */
export function drawMessages(context: CanvasRenderingContext2D, { heroes }: Stage): void {
  const lineHeight = SPEECH_SIZE * 1.7;
  const placed: { above: Point; halfWidth: number }[] = [];
  const speakers = heroes.filter(({ after, opacity }) => after.message !== "" && opacity > 0);
  for (const { after, point, opacity } of speakers.toSorted((a, b) => b.point.y - a.point.y)) {
    const halfWidth = (after.message.length * 0.3 + 0.5) * SPEECH_SIZE;
    const above = { x: point.x, y: point.y - HERO_SIZE * 2.4 };
    for (const other of placed) {
      const isAlongside = Math.abs(other.above.x - above.x) < other.halfWidth + halfWidth;
      if (isAlongside) above.y = Math.min(above.y, other.above.y - lineHeight);
    }
    placed.push({ above, halfWidth });
    const speech = { text: after.message, seat: after.seat, above, size: SPEECH_SIZE };
    faded(context, opacity, () => drawSpeech(context, { ...speech, boardWidth: WIDTH }));
  }
}
