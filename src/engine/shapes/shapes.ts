// A pack draws with data, so that none of its code has to run in a browser.

/** For a text, a label or a tooltip. */
export const LONGEST_WORDS = 1000;

interface Look {
  /** A shape that has the same id in the next picture glides there. */
  id?: string | number;
  /** CSS colours. */
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
  /** From 0 to 1. */
  opacity?: number;
  /** In degrees, clockwise about the shape's centre. */
  rotation?: number;
  /** One line, fitted into the middle of any shape but a text. */
  label?: string;
  tooltip?: string;
  /** Gives the shape that player's colour and mark. */
  seat?: number;
}

/** `x` and `y` are its top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Shape = Look &
  (
    | ({ kind: "rect"; radius?: number } & Box)
    | { kind: "circle"; x: number; y: number; radius: number }
    | { kind: "line"; x1: number; y1: number; x2: number; y2: number }
    | { kind: "polygon"; points: [x: number, y: number][] }
    | {
        kind: "text";
        x: number;
        y: number;
        text: string;
        size?: number;
        align?: "left" | "center" | "right";
      }
    | ({ kind: "image"; src: string } & Box)
  );

export type ShapeOf<Kind extends Shape["kind"]> = Extract<Shape, { kind: Kind }>;

export interface Picture {
  width: number;
  height: number;
  shapes: Shape[];
  /** Lies under the shapes of this picture and of all later ones, until another is sent. */
  background?: Shape[];
}
