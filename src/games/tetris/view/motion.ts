import { easeInOut, lerp, phase } from "@/engine";
import type { Move, WellFrame } from "../frame";
import { type Piece, shapeOf } from "../pieces";
import { HEIGHT } from "../stack";
import { CELL, FLOOR, HANGING_Y, WELL_WIDTH } from "./layout";
import type { Pose } from "./paint";

/** One well's part in the turn being shown. */
export interface WellScene {
  seat: number;
  before: WellFrame;
  after: WellFrame;
  dealt: Piece | null;
  steps: Steps;
}

/** How far each step of a turn has come, from 0 to 1. */
export type Steps = Readonly<Record<"fetch" | "steer" | "fall" | "flash" | "collapse", number>>;

export function stepsAt(progress: number): Steps {
  return {
    fetch: easeInOut(phase(progress, 0, 0.15)),
    steer: easeInOut(phase(progress, 0.15, 0.4)),
    fall: phase(progress, 0.4, 0.65) ** 2,
    flash: phase(progress, 0.65, 0.85),
    collapse: easeInOut(phase(progress, 0.82, 1)),
  };
}

export function middleOf(piece: Piece): number {
  return (piece.column + shapeOf(piece).width / 2) * CELL;
}

/** The trolley fetches the piece where it appears, and carries it to where it is dropped. */
export function trolleyX({ before, after, dealt, steps }: WellScene): number {
  const parked = before.move ? middleOf(before.move.piece) : WELL_WIDTH / 2;
  if (!after.move || !dealt) return lerp(parked, WELL_WIDTH / 2, steps.steer);
  const fetching = lerp(parked, middleOf(dealt), steps.fetch);
  return lerp(fetching, middleOf(after.move.piece), steps.steer);
}

/** The pose of the piece on its way. One that tops out comes no further than the top row. */
export function poseOf(scene: WellScene, { piece, landing }: Move): Pose {
  const { fetch, steer, fall } = scene.steps;
  const { height } = shapeOf(piece);
  const restingY = FLOOR - ((landing?.row ?? HEIGHT - height) + height / 2) * CELL;
  return {
    centre: { x: trolleyX(scene), y: lerp(HANGING_Y, restingY, fall) },
    angle: ((steer - 1) * piece.turns * Math.PI) / 2,
    scale: fetch,
  };
}

/** The well whose figures hold at this moment: they change as the piece lands. */
export function shownWell({ before, after, steps }: WellScene): WellFrame {
  return steps.fall < 1 ? before : after;
}
