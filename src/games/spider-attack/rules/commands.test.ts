import { describe, expect, test } from "vitest";
import { arena, pair } from "../fixtures/arena";
import { parseCommand } from "./commands";

const detailFor = (line, league = "bronze") =>
  arena({ league }).play({ 0: line }).outcome.faults[0].detail;

describe("a command", () => {
  test.each([
    ["WAIT", { kind: "WAIT" }],
    ["MOVE 1 -2", { kind: "MOVE", towards: { x: 1, y: -2 } }],
    ["MOVE \t007\v\f2147483647 ", { kind: "MOVE", towards: { x: 7, y: 2147483647 } }],
    ["SPELL WIND -2147483648 4", { kind: "WIND", towards: { x: -2147483648, y: 4 } }],
    ["SPELL  SHIELD 999", { kind: "SHIELD", target: 999 }],
    ["SPELL CONTROL 6 7 8", { kind: "CONTROL", target: 6, towards: { x: 7, y: 8 } }],
  ])("%j is read", (line, action) => {
    expect(parseCommand(line, "bronze")).toEqual({ action, message: "" });
  });

  test.each([
    ["may be followed by a message, less its leading blanks", "WAIT \t on guard", "on guard"],
    ["takes a spare number for a message", "MOVE 1 2 3", "3"],
    ["loses the symbols and emoji in its message", "WAIT a+<b>$🕷!", "ab!"],
    ["keeps a message of 48 units", `WAIT ${"a".repeat(48)}`, "a".repeat(48)],
    ["has a longer message cut to 46 and dots", `WAIT ${"a".repeat(49)}`, `${"a".repeat(46)}...`],
    ["may have Unicode line breaks in its message", "WAIT a\u0085\u2028\u2029b", "a\u2028\u2029b"],
  ])("%s", (_rule, line, message) => {
    expect(parseCommand(line, "bronze").message).toBe(message);
  });
});

describe("an invalid line", () => {
  test.each([
    ["", "an empty line"],
    [" WAIT", "Remove the space"],
    ["wait", "capital letters"],
    ["SPELL wind 1 2", "capital letters"],
    ["WAITING", "Write WAIT alone"],
    ["WAIT\u00a0x", "plain spaces"],
    ["WAIT\r", "plain spaces"],
    ["WAIT\u2028", "plain spaces"],
    ["WAIT\u0085", "Write WAIT alone"],
    ["MOVE 1", "Give x and then y"],
    ["MOVE +1 2", "plain digits"],
    ["MOVE 1 2.0", "round them"],
    ["MOVE (1, 2)", "no commas"],
    ["MOVE NaN NaN", "not a number"],
    ["MOVE 1 2147483648", "must lie between"],
    ["SPELL SHIELD -2147483649", "must lie between"],
    ["WIND 1 2", "the word SPELL"],
    ["SPELL FIRE 1 2", "the name of a spell"],
    ["SPELL SHIELD", "one whole number"],
    ["SPELL CONTROL 6 1", "three whole numbers"],
    ["nearest spider: 6", "stderr"],
  ])("%j is a fault that suggests a fix", (line, fix) => {
    expect(detailFor(line)).toContain(fix);
  });

  test.each([
    ["wood-2", "SPELL WIND 1 2", "WIND unlocks in Wood 1"],
    ["wood-2", "SPELL SHIELD 0", "SHIELD unlocks in Bronze"],
    ["wood-2", "SPELL CONTROL 6 1 2", "CONTROL unlocks in Bronze"],
    ["wood-1", "SPELL SHIELD 0", "SHIELD unlocks in Bronze"],
    ["wood-1", "SPELL CONTROL 6 1 2", "CONTROL unlocks in Bronze"],
  ])("in %s, %s is a fault that names the league which unlocks it", (league, line, fix) => {
    expect(detailFor(line, league)).toContain(fix);
  });

  test("leaves the earlier lines in force, and stops its hero and the later ones", () => {
    const { play, heroes } = arena();
    const { outcome } = play({ 0: "MOVE 1000 1000", 1: "?", 2: "MOVE 1000 1000" });
    expect(outcome.faults).toMatchObject([{ kind: "invalid", turn: 2 }, null]);
    expect(heroes.slice(0, 3).map(({ position }) => pair(position))).toEqual([
      [1000, 1000],
      [1414, 849],
      [849, 1414],
    ]);
  });

  test("stops a later hero even if it is controlled", () => {
    const { play, heroes } = arena();
    play({ 0: "SPELL CONTROL 2 5000 1414" });
    play({ 1: "?" });
    expect(pair(heroes[2].position)).toEqual([849, 1414]);
  });

  test("is no fault for a controlled hero, whose message is dropped too", () => {
    const { play, heroes } = arena();
    play({ 0: "SPELL CONTROL 1 0 0", 1: "SPELL CONTROL 2 0 0" });
    expect(play({ 1: "nonsense", 2: "WAIT hello" }).outcome).toBeUndefined();
    expect(heroes[2].message).toBe("");
  });
});

describe("a missing answer", () => {
  test.each(["timeout", "crash", "memory", "output"])("by %s loses the match", (kind) => {
    const { outcome } = arena().play({}, { 1: kind });
    expect(outcome).toMatchObject({ scores: [1, 0], faults: [null, { kind, turn: 2 }] });
  });

  test("repeats no earlier command, and stops even a controlled hero", () => {
    const { play, heroes } = arena();
    play({ 0: "MOVE 9000 1131", 1: "SPELL CONTROL 2 9000 1414" });
    play({}, { 0: "timeout" });
    expect([heroes[0].position.x, heroes[2].position.x]).toEqual([1931, 849]);
  });

  test("leaves the turn to be played in full, with that player's heroes still hitting", () => {
    const { play, heroes, spiders, players } = arena({ mana: 0, spiders: [{ at: [1800, 1500] }] });
    play({ 3: "MOVE 16000 7869" }, { 0: "timeout" });
    expect([spiders[0].health, players[0].mana, heroes[3].position.x]).toEqual([26, 4, 16000]);
  });
});
