import {
  at,
  type Point,
  phase,
  range,
  type Scene,
  seatStyle,
  traceCircle,
  tracePolygon,
} from "@/engine";
import { BLAST_RANGE, RADAR_RANGE } from "../constants";
import type { Blast } from "../frame";
import { cellsWithin } from "../grid";
import type { KnownFrame } from "./knowledge";
import { ARRIVAL, centreOf, polar, STRIKE, TILE } from "./layout";
import {
  COLOURS,
  type Context,
  drawAt,
  drawGlow,
  drawLabel,
  fill,
  fillCells,
  fillOval,
  stroke,
} from "./paint";
import { drawRadar, ORIGIN } from "./sprites";

export function drawEffects(context: Context, scene: Scene<KnownFrame>): void {
  const { previous, frame, progress } = scene;
  // An effect lasts into the next turn, so that a paused replay still shows what has just happened.
  drawTurnEffects(context, previous, 1 + progress);
  drawTurnEffects(context, frame, progress);
  drawRadarPulses(context, scene);
}

/** `age` is the time since the frame's turn began, in turns. */
function drawTurnEffects(context: Context, { log, robots }: KnownFrame, age: number): void {
  for (const { cell, foundOre } of log.digs) {
    const colour = foundOre ? COLOURS.crystal : "#b8926f";
    during(context, phase(age, STRIKE, 0.95), centreOf(cell), (life) =>
      drawChips(context, colour, life),
    );
  }
  for (const { cell, seat } of log.lostRadars) {
    during(context, phase(age, STRIKE, 1.9), centreOf(cell), (life) =>
      drawLostRadar(context, seat, life),
    );
  }
  for (const id of log.deliveries) {
    const { cell, seat } = at(robots, id);
    during(context, phase(age, ARRIVAL - 0.1, 1.9), centreOf(cell), (life) => {
      drawGlow(context, COLOURS.crystal, "55", 34);
      drawLabel(context, "+1", { x: 32, y: 8 * seat - 8 - 22 * life }, 19, seatStyle(seat).colour);
    });
  }
  drawBlasts(context, log.blasts, age);
}

/** Draws an effect at a place while its life runs from 0 to 1, fading it out towards the end. */
function during(context: Context, life: number, place: Point, draw: (life: number) => void): void {
  if (life <= 0 || life >= 1) return;
  drawAt(context, place, 1, () => {
    context.globalAlpha = 1 - life ** 3;
    draw(life);
  });
}

function drawChips(context: Context, colour: string, life: number): void {
  for (const chip of range(9)) {
    const { x, y } = polar(chip * 2.4, (12 + 2 * chip) * life);
    fillOval(context, colour, { x, y: y - 14 * Math.sin(life * Math.PI) }, 3 - 1.5 * life);
  }
}

function drawLostRadar(context: Context, seat: number, life: number): void {
  drawChips(context, seatStyle(seat).colour, life);
  context.translate(0, -40 * life);
  context.rotate(3 * life);
  drawRadar(context, seat);
  drawLabel(context, "×", ORIGIN, 26, COLOURS.danger);
}

/** A chain goes off link by link, and has all but burnt out when the turn ends, to show the wrecks. */
function drawBlasts(context: Context, blasts: readonly Blast[], age: number): void {
  const delay = Math.min(0.1, 0.3 / (1 + Math.max(0, ...blasts.map(({ link }) => link))));
  const ignition = ({ link }: Blast): number => STRIKE - 0.1 + link * delay;
  const fired = blasts.filter((blast) => age > ignition(blast));
  const zone = new Set(fired.flatMap(({ cell }) => cellsWithin(cell, BLAST_RANGE)));
  during(context, phase(age, 0, 1.9), ORIGIN, () =>
    fillCells(context, `${COLOURS.danger}40`, zone),
  );
  for (const blast of fired) {
    const life = phase(age, ignition(blast), ignition(blast) + 0.6);
    during(context, life, centreOf(blast.cell), () => drawFireball(context, life));
  }
}

const FLAMES = [
  { colour: "#f0432e", size: 1 },
  { colour: "#ffa53a", size: 0.72 },
  { colour: "#fff4c7", size: 0.42 },
];

function drawFireball(context: Context, life: number): void {
  drawGlow(context, "#ff8a3d", "70", 2.6 * TILE);
  traceCircle(context, ORIGIN, 2 * TILE * Math.sqrt(life));
  stroke(context, "#ffe9c299", 5 * (1 - life));
  const radius = 1.5 * TILE * Math.sin(Math.PI * life ** 0.55);
  for (const { colour, size } of FLAMES) {
    const tips = range(22).map((tip) => {
      const length = tip % 2 === 0 ? 0.88 + 0.16 * Math.sin(tip * 2.6) : 0.58;
      return polar((tip * Math.PI) / 11 + size * 3, radius * size * length);
    });
    tracePolygon(context, tips);
    fill(context, colour);
  }
  for (const spark of range(12)) {
    fillOval(context, COLOURS.lamp, polar(spark * 2.4, (50 + 4 * spark) * life), 3 * (1 - life));
  }
}

function drawRadarPulses(context: Context, { previous, frame, progress }: Scene<KnownFrame>): void {
  for (const { kind, seat, cell } of frame.items) {
    const isOld = previous.items.some(
      (old) => old.kind === kind && old.seat === seat && old.cell === cell,
    );
    if (isOld || kind !== "radar") continue;
    during(context, phase(progress, STRIKE, 1), centreOf(cell), (life) => {
      const reach = (RADAR_RANGE + 0.5) * TILE * life;
      tracePolygon(
        context,
        range(4).map((corner) => polar((corner * Math.PI) / 2, reach)),
      );
      fill(context, `${seatStyle(seat).colour}26`);
      stroke(context, seatStyle(seat).colour, 2.5);
    });
  }
}
