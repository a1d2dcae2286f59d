import type { Point } from "@/engine";
import { MAP } from "../constants";
import { plus, times } from "../geometry";

/** Drawing units to a map unit. */
export const SCALE = 1 / 16;
export const PANEL_HEIGHT = 60;
/** The strip of forest around the map. */
const VERGE = 49;

export const FIELD = {
  x: VERGE,
  y: PANEL_HEIGHT + VERGE,
  width: MAP.width * SCALE,
  height: MAP.height * SCALE,
} as const;

export const WIDTH = Math.round(FIELD.width + 2 * VERGE);
export const HEIGHT = Math.round(FIELD.y + FIELD.height + VERGE);

export const COLOURS = {
  forest: "#08161a",
  silk: "#d9e6ee",
  venom: "#b6f05a",
  heart: "#ff5d73",
  mana: "#b79bff",
  wind: "#dffcf6",
  shield: "#ffe58a",
  control: "#ff7be5",
} as const;

/** The moment of a turn at which blows land and spells take hold. */
export const IMPACT = 0.45;

export function toBoard(point: Point): Point {
  return plus(times(point, SCALE), FIELD);
}

export function angleOf({ x, y }: Point): number {
  return Math.atan2(y, x);
}

export function around(centre: Point, angle: number, radius: number): Point {
  return { x: centre.x + Math.cos(angle) * radius, y: centre.y + Math.sin(angle) * radius };
}
