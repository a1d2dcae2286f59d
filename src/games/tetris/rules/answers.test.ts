import { expect, test } from "vitest";
import { readAnswer } from "./answers";

const read = (line) => readAnswer({ ms: 0, lines: [line] }, 7);

test.each([
  ["commands are separated by spaces", "rotate shift_left", ["rotate", "shift_left"]],
  ["a line may have extra spaces", "  rotate   shift_right ", ["rotate", "shift_right"]],
  ["an empty line is an answer with no commands", "", []],
  ["so is a line of spaces", "  ", []],
])("%s", (_rule, line, commands) => {
  expect(read(line)).toEqual({ ok: true, commands });
});

test.each([
  ["SHIFT_LEFT", '"SHIFT_LEFT". Write commands in lower case.'],
  ["shift_leftshift_left", "Put a space between commands."],
  ["rotate,shift_left", "Separate commands with spaces"],
  ["rotate\tshift_left", "Separate commands with spaces"],
  ["['rotate', 'rotate']", "Separate commands with spaces"],
  ["shift left", '"shift". To move one column, write shift_left or shift_right.'],
  ["rotate_left", "once for each clockwise quarter turn"],
  ["rotate drop", '"drop". The piece drops by itself'],
  ["score: 4", "print it to stderr"],
])("the unknown command in %j is a fault that suggests a fix", (line, advice) => {
  const detail = expect.stringContaining(advice);
  expect(read(line).fault).toEqual({ kind: "invalid", turn: 7, detail });
});
