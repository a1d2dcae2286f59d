import { expect, test } from "vitest";
import { resolveOptions } from "./options";

const parseFile = (text) =>
  text === "#" ? { ok: true, value: text } : { ok: false, message: "No." };
const SPECS = {
  rows: { kind: "integer", min: 1, max: 9 },
  map: { kind: "choice", choices: ["open", "maze"], parseFile },
};
const FILES = { "good.txt": "#", "bad.txt": "?" };
const resolve = (...given) =>
  resolveOptions(SPECS, { rows: 5, map: "open" }, given, (name) => FILES[name]);

test("what is given replaces the league's default, and a file stands in by its contents", () => {
  expect(resolve(["rows", "9"]).value).toEqual({ rows: 9, map: "open" });
  expect(resolve(["map", "good.txt"]).value).toEqual({ rows: 5, map: "#" });
});

test.each([
  ["constructor", "1", 'Unknown option "constructor". Choose from: rows, map.'],
  ["rows", "10", 'Option rows is a whole number from 1 to 9, not "10".'],
  ["rows", "", 'Option rows is a whole number from 1 to 9, not "".'],
  [
    "map",
    "cave",
    'Unknown value for map: "cave". Choose from: open, maze. Or give the path of a file that exists.',
  ],
  ["map", "bad.txt", "bad.txt: No."],
])("%s=%s is refused with what would do", (name, text, message) => {
  expect(resolve([name, text])).toEqual({ ok: false, message });
});
