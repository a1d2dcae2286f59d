import fs from "node:fs";
import { expect, test } from "vitest";
import { parseFields } from "../field-errors";
import { pictureSchema, shapeSchema } from "./schema";

const DOT = { kind: "circle", x: 1, y: 1, radius: 1 };
const MANUAL = fs.readFileSync("docs/drawing.md", "utf8");

test.each([
  [{ kind: "blob" }, "must be one of: rect, circle, line, polygon, text, image"],
  [{ color: "red" }, 'has the unknown field "color". The fields are: kind, x, y, radius, id, fill'],
  [{ radius: -1 }, '"radius" must be at least 0, not -1.'],
  [{ seat: 8 }, '"seat" must be under 8, not 8.'],
  [{ label: 3 }, '"label" must be text, not 3.'],
])("a shape with %j is refused", (fields, message) => {
  expect(parseFields(shapeSchema, { ...DOT, ...fields }).message).toContain(message);
});

test("the manual's example is a picture", () => {
  const example = JSON.parse(/```json(.*?)```/s.exec(MANUAL)[1]);
  expect(parseFields(pictureSchema, example)).toEqual({ ok: true, value: example });
});

test("the manual names every kind and field", () => {
  const names = shapeSchema.options.flatMap(({ shape }) => [
    shape.kind.value,
    ...Object.keys(shape),
  ]);
  expect(names.filter((name) => !MANUAL.includes(`\`${name}\``))).toEqual([]);
});
