import { describe, expect, test } from "vitest";
import { FAULT_KINDS } from "@/engine";
import { answer, cornerOf, startState, stateWith } from "../fixtures/boards";
import { legalColours, positionOf } from "../position";
import { rules } from ".";

describe("legal colours, for a player of colour 8 against one of colour 9", () => {
  test.each([
    [
      "a colour is legal if an unowned cell of it touches the territory",
      ["3A1", "52"],
      [1, 2, 3, 5],
    ],
    ["a colour that lies further off is not legal", ["A12"], [1]],
    ["the opponent's current colour is not legal", ["9A1"], [1]],
    ["a wall can't be chosen", ["#A1"], [1]],
    ["the opponent's cells offer no colour", ["1AB2"], [1]],
  ])("%s", (_rule, rows, legal) => {
    expect(legalColours(stateWith(rows).position, 0)).toEqual(legal);
  });

  test("a colour is free again once the opponent leaves it", () => {
    const state = stateWith(["9A1#2B"]);
    answer(state, "1");
    answer(state, "2");
    expect(legalColours(state.position, 0)).toEqual([9]);
  });

  test("a cell that the opponent takes first no longer offers its colour", () => {
    const state = stateWith(["31A2B"]);
    answer(state, "1");
    answer(state, "2");
    expect(state.position.players[0].shore).toEqual([0]);
  });
});

describe("a flood of colour 1", () => {
  test.each([
    ["gains every cell of the colour that touches the territory", ["1A1", "12"], ["AAA", "A2"]],
    ["runs on through other cells of the colour", ["A112", "221"], ["AAA2", "22A"]],
    ["stops at another colour", ["A121"], ["AA21"]],
    ["stops at a wall", ["A1#1"], ["AA#1"]],
    ["neither takes nor crosses the opponent's cells", ["A1B1"], ["AAB1"]],
    ["does not gain cells that it only surrounds", ["A11", "121", "#11"], ["AAA", "A2A", "#AA"]],
  ])("%s", (_rule, before, after) => {
    const state = stateWith(before);
    answer(state, "1");
    expect(cornerOf(state, before)).toEqual(after);
  });

  test("makes the colour the player's", () => {
    const state = stateWith(["A1B2"]);
    answer(state, "1");
    expect(state.position.players.map(({ colour }) => colour)).toEqual([1, 9]);
  });
});

test("each move gains at least one cell, and leaves the shores that a fresh search finds", () => {
  const state = startState({ walls: "whirlpool" });
  const sorted = ({ players }) =>
    players.map((each) => ({ ...each, shore: each.shore.toSorted() }));
  while (legalColours(state.position, state.turn % 2).length > 0) {
    const seat = state.turn % 2;
    const before = state.position.players[seat].cellCount;
    const legal = legalColours(state.position, seat);
    answer(state, String(legal[state.turn % legal.length]));
    const { tiles, players } = state.position;
    const colours = players.map(({ colour }) => colour);
    expect(players[seat].cellCount).toBeGreaterThan(before);
    expect(sorted(state.position)).toEqual(sorted(positionOf(tiles, colours)));
  }
});

test("a frame stays as it was while the match goes on", () => {
  const state = stateWith(["21A#B3"]);
  const frame = rules.frame(state);
  const copy = structuredClone(frame);
  answer(state, "1 hello");
  expect(frame).toEqual(copy);
});

describe("the end", () => {
  test.each([
    ["the game stops when the player to move has no legal colour", "2221AB", [2, 1], [1, 2]],
    ["the game stops when the only colour in reach is the opponent's", "21AB1", [2, 1], [1, 2]],
    ["more cells wins, even for the player who can't move", "21ABBB", [2, 3], [2, 1]],
    ["equal counts are a draw", "1ABB", [2, 2], [1, 1]],
  ])("%s", (_rule, row, scores, ranks) => {
    const { outcome } = answer(stateWith([row]), "1");
    expect(outcome).toMatchObject({ scores, ranks, faults: [null, null] });
  });

  test("a player who is shut in stops the game only when their turn comes", () => {
    const state = stateWith(["1AB23"]);
    expect(answer(state, "1").outcome).toBeUndefined();
    expect(answer(state, "2").outcome.reason).toBe("The player to move had no legal colour.");
  });

  test("a full board is given as the reason", () => {
    expect(answer(stateWith(["1AB"]), "1").outcome.reason).toBe("Every cell was flooded.");
  });
});

describe("faults", () => {
  test.each([
    ["9", "your opponent's current colour"],
    ["8", "already your colour"],
    ["3", "No unowned cell of that colour"],
    ["0", "one digit from 1 to 9"],
    ["10", "one digit from 1 to 9"],
    ["01", "one digit from 1 to 9"],
    ["1.0", "the digit alone"],
    ["1hello", "a space before any message"],
    ["[1, 2]", "the digit alone"],
    ["thinking", "stderr"],
    ["", "an empty line"],
  ])("the answer %j is not a legal colour, so it is invalid: %s", (line, advice) => {
    const [fault] = answer(stateWith(["9A13", "2#"]), line).outcome.faults;
    expect(fault).toMatchObject({ kind: "invalid", turn: 3 });
    expect(fault.detail).toContain("Expected a legal colour (1, 2)");
    expect(fault.detail).toContain(advice);
  });

  test.each(FAULT_KINDS)(
    "the fault %s loses whatever the counts, which stay the scores",
    (kind) => {
      const fault = { kind, partial: "1", detail: "It failed." };
      const reply = kind === "invalid" ? { ms: 0, lines: ["7"] } : { ms: 0, fault };
      const { outcome } = rules.playTurn(stateWith(["1AAAB2"]), [reply, null]);
      expect(outcome).toMatchObject({ scores: [3, 1], ranks: [2, 1], faults: [{ kind }, null] });
    },
  );

  test("a fault by player 2 is player 2's loss", () => {
    const state = stateWith(["1ABBB2"]);
    answer(state, "1");
    const { outcome } = answer(state, "7");
    expect(outcome).toMatchObject({ scores: [2, 3], ranks: [1, 2], faults: [null, { turn: 4 }] });
  });
});

describe("events", () => {
  const eventsOf = (state, lines) => lines.map((line) => answer(state, line).events);

  test("the floods' first meeting is marked, once", () => {
    const state = stateWith(["A1B22222", "3"]);
    expect(eventsOf(state, ["1", "2", "3"]).flat()).toEqual([
      { seat: 0, text: "reaches the other flood" },
      { seat: 1, text: "owns more than half the board" },
    ]);
  });

  test("a clear lead and a majority are marked, once", () => {
    const state = stateWith([`2${"1".repeat(30)}A#B34`]);
    const texts = eventsOf(state, ["1", "3", "2"]).map((events) => events.map(({ text }) => text));
    expect(texts).toEqual([["pulls ahead, 31 to 1", "owns more than half the board"], [], []]);
  });
});
