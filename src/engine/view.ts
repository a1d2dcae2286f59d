import type { BaseFrame } from "./rules";

export interface Point {
  x: number;
  y: number;
}

/** One moment of a replay. Pausing, seeking and every speed all come down to drawing one. */
export interface Scene<Frame> {
  /** The frame before the turn being shown. At the start of a match it is `frame` itself. */
  previous: Frame;
  frame: Frame;
  /** From 0, as the turn begins, to 1, where a paused replay rests. */
  progress: number;
  /** The seat whose knowledge is shown, or null to show everything. */
  perspective: number | null;
  /** Where the pointer is over the board. */
  pointer: Point | null;
  /** The players' names, by seat. */
  names: readonly string[];
  /** Those of the view's `imageUrls` that have loaded, by address. */
  images?: ReadonlyMap<string, CanvasImageSource>;
}

export interface TerminalSize {
  columns: number;
  rows: number;
}

/** How a game looks. It knows frames only: no rules, no playback and no React. */
export interface GameView<Frame extends BaseFrame = BaseFrame> {
  /** The board's size in drawing units. The viewer scales them to the screen. */
  width: number;
  height: number;
  /** How long a turn lasts at normal speed. */
  turnMs: number;
  /** What the scoreboard's number counts: "ore". */
  scoreUnit: string;
  /** The same after a 1, if that is another word: "cell". */
  oneScoreUnit?: string;
  /** What the result's scores count, for a game where that is not the same thing. */
  resultUnit?: string;
  oneResultUnit?: string;
  /** Set where the higher score wins and an outcome's reason does not say so. It is then added. */
  isWonOnScore?: boolean;
  /** Whether players know less than the spectator, so that `perspective` matters. */
  hasHiddenInformation: boolean;
  /** Images for the viewer to load. It draws the scene again as they arrive. */
  imageUrls?: readonly string[];
  /** Paints the whole board, background included. */
  draw(context: CanvasRenderingContext2D, scene: Scene<Frame>): void;
  /** Paints the picture on the game's card, at `COVER_SIZE`. */
  drawCover(context: CanvasRenderingContext2D): void;
  /** The scene in a sentence or two, for those who can't see the board. */
  describe(scene: Scene<Frame>): string;
  /** A few short lines on what lies at a point of the board. Empty if nothing does. */
  inspect(scene: Scene<Frame>, point: Point): string[];
  /** The frame as coloured text that fits a terminal, for games that can be watched there. */
  drawText?(frame: Frame, size: TerminalSize): string;
}

export const COVER_SIZE = { width: 640, height: 360 } as const;
