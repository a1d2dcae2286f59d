import { expect, test } from "vitest";
import { answer, stateWith } from "../fixtures/matches";
import { tron } from "../index";
import { prompts, readAnswer } from "./protocol";

const read = (line) => readAnswer({ ms: 0, lines: [line] }, 7);

test("a bot answers first to its cell, the opponent's, the count of walls and the walls", () => {
  expect(prompts(stateWith(["10 23", "61 40"], ["9 23", "0 99"]))).toEqual([
    { seat: 0, input: "10 23\n61 40\n2 0\n9 23\n0 99\n", answerLines: 1 },
    { seat: 1, input: "61 40\n10 23\n2 0\n9 23\n0 99\n", answerLines: 1 },
  ]);
});

test("each later input is only the cell that the opponent last moved to", () => {
  const state = stateWith(["10 23", "61 40"]);
  answer(state, "10 24", "60 40");
  expect(prompts(state).map(({ input }) => input)).toEqual(["60 40\n", "10 24\n"]);
});

test.each(["10 24", "  10   24  ", "\t10\t \t24\t", "010 +24"])(
  "two decimal integers may have any spaces and tabs around them: %j",
  (line) => expect(read(line).target).toEqual({ row: 10, column: 24 }),
);

test.each([
  ["", "a print with nothing in it"],
  ["thinking...", "stderr"],
  ["0x1 2", "stderr"],
  ["LEFT", "not the direction"],
  ["(10, 24)", "only a space between them"],
  ["10.0 24.0", "no decimal point"],
  ["10", "on one line"],
  ["10 24 go", "nothing after the column"],
])("a line that is not two integers is invalid, with its likely fix: %j", (line, fix) => {
  expect(read(line).fault).toEqual({
    kind: "invalid",
    turn: 7,
    detail: expect.stringContaining(fix),
  });
});

test("a bot has 1,000 ms for its first answer, 50 ms for each later one and 60 s in all", () => {
  for (const { limits } of Object.values(tron.leagues)) {
    expect(limits).toMatchObject({ firstAnswerMs: 1000, answerMs: 50, matchMs: 60_000 });
  }
});
