import { clamp } from "../drawing";
import { maxBy } from "../lists";
import type { Point } from "../view";

export interface Size {
  width: number;
  height: number;
}

/** Where a picture lies on the board. */
export interface Camera extends Size {
  left: number;
  top: number;
  /** One unit of the board, in the picture's units. Default sizes are multiples of this. */
  unit: number;
}

const LONGER_SIDE = 1000;
/** Leaves room for the outlines of shapes at the picture's edge. */
export const MARGIN = 12;
/** Beyond these, a board would leave no room for a tooltip. The picture is centred on it. */
const NARROWEST = 2 / 3;
const WIDEST = 4;

/** A board keeps one shape, so that the page stays still: that of the picture shown longest. */
export function boardSizeFor(pictures: readonly Size[]): Size {
  const turnsByRatio = new Map<number, number>();
  for (const { width, height } of pictures) {
    turnsByRatio.set(width / height, (turnsByRatio.get(width / height) ?? 0) + 1);
  }
  const [usual = 16 / 9] = maxBy(turnsByRatio, ([, turns]) => turns) ?? [];
  const ratio = clamp(usual, NARROWEST, WIDEST);
  return {
    width: LONGER_SIDE * Math.min(1, ratio) + 2 * MARGIN,
    height: LONGER_SIDE / Math.max(1, ratio) + 2 * MARGIN,
  };
}

/** Shows the whole picture, as large as fits and in the middle. */
export function cameraFor(board: Size, { width, height }: Size): Camera {
  const unit = Math.max(width / (board.width - 2 * MARGIN), height / (board.height - 2 * MARGIN));
  const left = (board.width - width / unit) / 2;
  const top = (board.height - height / unit) / 2;
  return { width, height, left, top, unit };
}

/** The point of the picture that lies at a point of the board, if any does. */
export function pointInPicture(camera: Camera, onBoard: Point): Point | undefined {
  const { left, top, unit, width, height } = camera;
  const [x, y] = [(onBoard.x - left) * unit, (onBoard.y - top) * unit];
  const isWithin = (place: number, length: number): boolean =>
    place >= -MARGIN * unit && place <= length + MARGIN * unit;
  return isWithin(x, width) && isWithin(y, height) ? { x, y } : undefined;
}
