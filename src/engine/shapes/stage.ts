import { clamp, easeInOut, lerp } from "../drawing";
import type { BaseFrame } from "../rules";
import { withNames } from "../seat-names";
import type { Point, Scene } from "../view";
import { type Camera, cameraFor, pointInPicture, type Size } from "./camera";
import { contains } from "./geometry";
import { type Change, changesBetween, type Sprite, spritesAt } from "./motion";
import { LONGEST_WORDS, type Picture, type Shape } from "./shapes";

export interface RecordFrame extends BaseFrame {
  log: string;
  /** The latest that the referee has drawn, with the latest background. */
  picture?: Picture;
}

/** A picture at one moment of a turn, with the players' names in its text. */
export interface Stage {
  camera: Camera;
  background: Sprite[];
  shapes: Sprite[];
}

type Layer = (before: Shape[] | undefined, after: Shape[] | undefined, at: number) => Sprite[];

/** A turn is drawn many times over, so a layer keeps what it has worked out of the last one. */
function layer(): Layer {
  let last: { before?: Shape[]; after?: Shape[]; changes: Change[] } = { changes: [] };
  return (before, after, progress) => {
    if (progress === 1) return (after ?? []).map((shape) => ({ shape, presence: 1 }));
    if (last.before !== before || last.after !== after) {
      last = { before, after, changes: changesBetween(before ?? [], after ?? []) };
    }
    return last.changes.flatMap((change) => spritesAt(change, progress));
  };
}

function named(sprite: Sprite, names: readonly string[]): Sprite {
  const { shape } = sprite;
  if (shape.kind !== "text" && !shape.label) return sprite;
  const words =
    shape.kind === "text"
      ? { text: withNames(shape.text, names, LONGEST_WORDS) }
      : { label: withNames(shape.label ?? "", names, LONGEST_WORDS) };
  return { ...sprite, shape: { ...shape, ...words } };
}

/** Sets the scenes of one replay on its board. There is no stage before the first picture. */
export function stager(board: Size): (scene: Scene<RecordFrame>) => Stage | undefined {
  const layers = { background: layer(), shapes: layer() };
  return ({ previous: { picture: before }, frame: { picture }, progress, names }) => {
    if (!picture) return undefined;
    const eased = clamp(easeInOut(progress), 0, 1);
    const side = (name: keyof Size): number =>
      eased === 1 ? picture[name] : lerp((before ?? picture)[name], picture[name], eased);
    const sprites = (name: keyof typeof layers): Sprite[] =>
      layers[name](before?.[name], picture[name], eased).map((sprite) => named(sprite, names));
    return {
      camera: cameraFor(board, { width: side("width"), height: side("height") }),
      background: sprites("background"),
      shapes: sprites("shapes"),
    };
  };
}

/** The topmost shape at a point of the board that has a tooltip, or else the topmost with a seat. */
export function shapeAt({ camera, background, shapes }: Stage, onBoard: Point): Shape | undefined {
  const point = pointInPicture(camera, onBoard);
  if (!point) return undefined;
  const found = [...background, ...shapes]
    .flatMap(({ shape, isLeaving }) => (isLeaving ? [] : shape))
    .filter((shape) => shape.tooltip || shape.seat !== undefined)
    .filter((shape) => contains(shape, point, camera.unit));
  return found.findLast(({ tooltip }) => tooltip) ?? found.at(-1);
}
