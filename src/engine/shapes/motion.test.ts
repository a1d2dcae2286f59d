import { expect, test } from "vitest";
import { changesBetween, spritesAt } from "./motion";

const dot = (fields) => ({ kind: "circle", x: 0, y: 0, radius: 1, ...fields });
const text = (fields) => ({ kind: "text", x: 0, y: 0, ...fields });
const polygon = (...corners) => ({ kind: "polygon", id: 1, points: corners.map((x) => [x, 0]) });

/** What is painted part of the way through a turn, the lowest first. */
const painted = (before, after, progress = 0.5) =>
  changesBetween(before, after)
    .flatMap((change) => spritesAt(change, progress))
    .map(({ shape, presence }) => ({ ...shape, isFading: presence < 1 }));

test.each([
  [
    "a shape with an id glides and grows",
    [dot({ id: 0 })],
    [dot({ id: 0, x: 10, radius: 3, opacity: 0 })],
    [{ x: 5, radius: 2, opacity: 0.5, isFading: false }],
  ],
  [
    "ids count for more than order",
    [dot({ id: "a" }), dot({ id: "b", x: 10 })],
    [dot({ id: "b", x: 12 }), dot({ id: "a", x: 2 })],
    [{ x: 11 }, { x: 1 }],
  ],
  [
    "shapes that share an id are paired in order",
    [dot({ id: 1 }), dot({ id: 1, x: 10 })],
    [dot({ id: 1, x: 2 }), dot({ id: 1, x: 12 })],
    [{ x: 1 }, { x: 11 }],
  ],
  ["a shape with no id that is sent again stays still", [dot()], [dot()], [{ isFading: false }]],
  [
    "a shape with no id fades from one place to another",
    [dot()],
    [dot({ x: 10 })],
    [
      { x: 0, isFading: true },
      { x: 10, isFading: true },
    ],
  ],
  [
    "a new colour fades in on the way",
    [dot({ id: 1, fill: "red" })],
    [dot({ id: 1, fill: "blue", x: 10 })],
    [
      { x: 5, fill: "red", isFading: true },
      { x: 5, fill: "blue", isFading: true },
    ],
  ],
  [
    "a shape turns the shorter way round",
    [dot({ id: 1, rotation: 350 })],
    [dot({ id: 1, rotation: 30 })],
    [{ rotation: 370 }],
  ],
  ["a polygon's corners glide", [polygon(0, 2, 4)], [polygon(2, 4, 8)], [polygon(1, 3, 6)]],
  [
    "a polygon that gains a corner fades",
    [polygon(0, 2, 4)],
    [polygon(0, 2, 4, 6)],
    [polygon(0, 2, 4), polygon(0, 2, 4, 6)],
  ],
  [
    "a shape that vanishes stays between its neighbours",
    [dot({ id: "floor" }), dot({ id: "coin" }), dot({ id: "hero" })],
    [dot({ id: "floor" }), dot({ id: "hero" })],
    [{ id: "floor" }, { id: "coin", isFading: true }, { id: "hero" }],
  ],
])("%s", (_rule, before, after, halfWay) => {
  expect(painted(before, after)).toMatchObject(halfWay);
});

test("a text that changes its words swaps them at half time, and does not flicker", () => {
  const turn = [[text({ text: "Turn 1" })], [text({ text: "Turn 2" })]];
  expect(painted(...turn, 0.4)).toMatchObject([{ text: "Turn 1", isFading: false }]);
  expect(painted(...turn, 0.6)).toMatchObject([{ text: "Turn 2", isFading: false }]);
});
