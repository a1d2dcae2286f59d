import { expect, test } from "vitest";
import { LEAGUES, leagueRules, range } from "@/engine";
import { hexFlood } from "..";
import { answer, firstLegal, startState, stateWith } from "../fixtures/boards";
import { rules } from ".";

function firstPrompts(count) {
  const state = startState();
  return range(count).flatMap(() => {
    const prompts = rules.prompts(state);
    answer(state, firstLegal(prompts[0].input)[0]);
    return prompts;
  });
}

function inputLines(state) {
  return rules.prompts(state)[0].input.split("\n");
}

test("player 1 moves first, and then the players take turns, one line each", () => {
  expect(firstPrompts(4)).toMatchObject([0, 1, 0, 1].map((seat) => ({ seat, answerLines: 1 })));
});

test("the size and the player's number come with a bot's first turn only", () => {
  const extras = firstPrompts(4).map(({ input }) => input.trimEnd().split("\n").slice(0, -23));
  expect(extras).toEqual([["47 21 1"], ["47 21 2"], [], []]);
});

test("a turn's input is the rows, the colours and counts, and the legal colours ascending", () => {
  const lines = inputLines(stateWith(["7AA2B", "5"]));
  expect(lines.slice(0, 2)).toEqual(["7AA2B".padEnd(47, "#"), "5".padEnd(46, "#")]);
  expect(lines.slice(20)).toEqual(["#".repeat(47), "8 9 2 1", "2 5 7", ""]);
});

test("player 2 also sees itself as A, and its own colour and count first", () => {
  const state = stateWith(["7AA2B"]);
  answer(state, "7");
  const lines = inputLines(state);
  expect(lines[0]).toBe("BBB2A".padEnd(47, "#"));
  expect(lines.slice(21)).toEqual(["9 7 1 3", "2", ""]);
});

test.each([
  ["a colour may stand alone", "1", ""],
  ["a space and a message may follow the colour", "1 high tide", "high tide"],
  ["white space around the answer is ignored", " 1 \r", ""],
  ["a long message is cut", `1 ${"a".repeat(60)}`, `${"a".repeat(46)}...`],
])("%s", (_rule, line, message) => {
  const state = stateWith(["1AB2"]);
  answer(state, line);
  expect(rules.frame(state)).toMatchObject({ scores: [2, 1], messages: [message, ""] });
});

test("a bot has 1,000 ms for its first answer and 50 ms for each later one", () => {
  for (const league of LEAGUES) {
    const { limits } = leagueRules(hexFlood, league);
    expect(limits).toMatchObject({ firstAnswerMs: 1000, answerMs: 50 });
  }
});
