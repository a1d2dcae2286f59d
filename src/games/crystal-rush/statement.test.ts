import fs from "node:fs";
import { expect, test } from "vitest";
import { rules } from "./rules";

const OPPONENT = ["MOVE 5 4", "MOVE 6 1", "MOVE 3 12", "WAIT", "MOVE 7 5"];
const OPENING = [
  ["WAIT", "MOVE 4 0", "MOVE 4 10", "MOVE 4 8", "REQUEST RADAR"],
  ["WAIT", "MOVE 8 0", "MOVE 8 10", "MOVE 8 8", "MOVE 3 7"],
  ["WAIT", "DIG 9 0", "DIG 9 10", "DIG 8 9", "MOVE 7 7"],
  ["WAIT", "MOVE 8 3", "WAIT", "WAIT", "MOVE 8 7"],
  ["WAIT", "DIG 8 3", "WAIT", "WAIT", "DIG 9 7"],
];

test("the statement's worked turn is a real one", () => {
  const statement = fs.readFileSync(new URL("statement.md", import.meta.url), "utf8");
  const [input, answer] = [...statement.matchAll(/```text\n([^`]*)```/g)].map(([, text]) => text);
  const state = rules.start({ league: "wood-2", seed: "42", options: {}, seats: 2 });
  const play = (ours) =>
    rules.playTurn(
      state,
      [ours, OPPONENT].map((lines) => ({ ms: 0, lines })),
    );

  OPENING.forEach(play);
  expect(rules.prompts(state)[0].input).toBe(input);
  play(answer.trimEnd().split("\n"));
  expect(rules.prompts(state)[0].input).toMatch(
    /\n11 0 4\n0 0 0 4 3\n1 0 12 3 -1\n2 0 4 10 4\n3 0 4 8 4\n4 0 (10 8|9 9) -1\n/,
  );
});
