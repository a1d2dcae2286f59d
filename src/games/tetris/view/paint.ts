import { font, INK, type Point } from "@/engine";
import { LETTERS, type Letter, type Piece, shapeOf } from "../pieces";
import { CELL } from "./layout";

export const MUTED = "#a9aed0";
export const GLASS = "#0b0d22";
export const STEEL = "#4a5080";
export const ALARM = "#ff5d6c";
export const CAUTION = "#ffd166";
export const SUCCESS = "#6fe3a5";

const PIECE_COLOURS: Readonly<Record<Letter, string>> = {
  I: "#ff7a8a",
  O: "#ffd166",
  T: "#4fd6c8",
  S: "#b596ff",
  Z: "#a5dd62",
  J: "#f79ad9",
  L: "#7ea6ff",
};

export function tileColour(tile: string): string | undefined {
  const letter = LETTERS.find((known) => known === tile);
  return letter && PIECE_COLOURS[letter];
}

/** A block is a little room with a lit window. */
export function drawBlock(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  colour: string,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x + 0.75, y + 0.75, CELL - 1.5, CELL - 1.5, 3.5);
  context.fill();
  context.fillStyle = "#1a10402e";
  context.fillRect(x + 1.5, y + CELL - 5, CELL - 3, 4);
  context.fillStyle = "#ffffff73";
  context.fillRect(x + 6, y + 5, 5, 9);
  context.fillRect(x + 13, y + 5, 5, 9);
}

export interface Pose {
  centre: Point;
  /** Clockwise, in radians. */
  angle?: number;
  scale?: number;
}

/** Calls `paint` for each of a piece's cells, with the piece moved into its pose. */
export function paintPiece(
  context: CanvasRenderingContext2D,
  piece: Omit<Piece, "column">,
  { centre, angle = 0, scale = 1 }: Pose,
  paint = (corner: Point): void => drawBlock(context, corner, PIECE_COLOURS[piece.letter]),
): void {
  const { cells, width, height } = shapeOf(piece);
  context.save();
  context.translate(centre.x, centre.y);
  context.rotate(angle);
  context.scale(scale, scale);
  for (const { x, y } of cells)
    paint({ x: (x - width / 2) * CELL, y: (height / 2 - y - 1) * CELL });
  context.restore();
}

export function outlineCell(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  colour: string,
): void {
  context.strokeStyle = colour;
  context.lineWidth = 2;
  context.beginPath();
  context.roundRect(x + 1, y + 1, CELL - 2, CELL - 2, 3.5);
  context.stroke();
}

interface TextStyle {
  size: number;
  colour?: string;
  weight?: number;
  /** Longer text is squeezed to fit. */
  maxWidth?: number;
}

/** Draws a line of text around a point. */
export function drawText(
  context: CanvasRenderingContext2D,
  text: string,
  { x, y }: Point,
  { size, colour = INK, weight, maxWidth }: TextStyle,
): void {
  context.font = font(size, weight);
  context.fillStyle = colour;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(text, x, y, maxWidth);
}

export function fillRounded(
  context: CanvasRenderingContext2D,
  box: Point & { width: number; height: number },
  radius: number,
  colour: string,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, radius);
  context.fill();
}
