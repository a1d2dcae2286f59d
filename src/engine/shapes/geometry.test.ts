import { expect, test } from "vitest";
import { boardSizeFor, cameraFor, pointInPicture } from "./camera";
import { contains } from "./geometry";

const PLANK = { kind: "rect", x: 0, y: 40, width: 100, height: 20 };
// biome-ignore format: the corners of an L
const ELBOW = { kind: "polygon", points: [[0, 0], [10, 0], [10, 90], [90, 90], [90, 99], [0, 99]] };

test.each([
  ["a rectangle", PLANK, [90, 50], [50, 90]],
  ["a rotated rectangle", { ...PLANK, rotation: 90 }, [50, 90], [90, 50]],
  ["a circle", { kind: "circle", x: 0, y: 0, radius: 50 }, [0, 45], [45, 45]],
  ["a thin line, from near by", { kind: "line", x1: 0, y1: 0, x2: 50, y2: 0 }, [25, 6], [70, 0]],
  ["a polygon with a hollow", ELBOW, [5, 50], [50, 50]],
  ["a text", { kind: "text", x: 0, y: 0, text: "Hello", align: "left" }, [50, 0], [-50, 0]],
])("the pointer finds %s", (_name, shape, on, off) => {
  expect([on, off].map(([x, y]) => contains(shape, { x, y }, 1))).toEqual([true, false]);
});

test("a board takes the shape of the picture that is shown longest", () => {
  const [square, wide] = [
    { width: 5, height: 5 },
    { width: 20, height: 10 },
  ];
  expect(boardSizeFor([square, wide, wide])).toEqual(boardSizeFor([{ width: 2, height: 1 }]));
  expect(boardSizeFor([square, wide, wide])).not.toEqual(boardSizeFor([square]));
});

test("a picture too narrow for a board lies in its middle", () => {
  const tower = { width: 2, height: 100 };
  const board = boardSizeFor([tower]);
  const camera = cameraFor(board, tower);
  const middle = pointInPicture(camera, { x: board.width / 2, y: board.height / 2 });
  expect(middle).toEqual({ x: expect.closeTo(1), y: expect.closeTo(50) });
  expect(pointInPicture(camera, { x: 0, y: board.height / 2 })).toBeUndefined();
});
