import { describe, expect, test } from "vitest";
import { range } from "@/engine";
import { rules } from ".";

const says = (line) => ({ ms: 0, lines: [line] });
const fails = (kind) => ({ ms: 0, fault: { kind, partial: "", detail: "Why." } });
const to = (position) => says("shift_left ".repeat(9) + "shift_right ".repeat(position - 1));

/** Squares that clear two rows each time round. */
const laps = (count, positions = [1, 3, 5, 7, 9]) => range(count).flatMap(() => positions.map(to));
/** Ten squares fill a column, and the next tops out. */
const TOWER = laps(11, [1]);

function begin({ league = "wood-2", rows = 100, seats = 1, seed = "1" } = {}) {
  return rules.start({ league, seed, options: { rows }, seats });
}

/** Plays a list of replies for each seat, to the end of the longest. */
function play(scripts, setup = {}) {
  const state = begin({ ...setup, seats: scripts.length });
  const turns = range(Math.max(...scripts.map(({ length }) => length))).map((turn) => {
    const prompts = rules.prompts(state);
    const replies = scripts.map((script) => script[turn] ?? null);
    return { prompts, ...rules.playTurn(state, replies), frame: rules.frame(state) };
  });
  return { turns, ...turns.at(-1) };
}

/** Deals a chosen piece, and gives the well after the answer. */
function deal(state, letter, position, answer) {
  state.coming = { letter, turns: 0, column: position - 1 };
  rules.playTurn(state, [says(answer)]);
  return rules.frame(state).wells[0];
}

function firstInputs(league, count) {
  return range(count).map((seed) => rules.prompts(begin({ league, seed: `${seed}` }))[0].input);
}

describe("worked games", () => {
  test("five squares at 4, 3, 5, 3 and 3 clear two rows and leave the well empty", () => {
    const state = begin();
    const wells = [
      [4, "shift_left ".repeat(3)],
      [3, "shift_right ".repeat(6)],
      [5, "shift_left ".repeat(2)],
      [3, "shift_right ".repeat(2)],
      [3, "shift_right ".repeat(4)],
    ].map(([position, answer]) => deal(state, "O", position, answer));
    expect(wells.map(({ move }) => move.piece.column + 1)).toEqual([1, 9, 3, 5, 7]);
    expect(wells.at(-1)).toMatchObject({ rows: 2, tiles: [] });
  });

  test("the statement's T, I and J clear one row and leave two blocks", () => {
    const state = begin({ league: "wood-1" });
    deal(state, "T", 3, "rotate rotate shift_left shift_left");
    deal(state, "I", 10, "rotate");
    expect(deal(state, "J", 4, "rotate")).toMatchObject({ rows: 1, tiles: [".T.J......"] });
  });
});

describe("pieces", () => {
  test("level 0 sends only a position, from 1 to 9", () => {
    expect(new Set(firstInputs("wood-2", 200))).toEqual(new Set(range(9).map((x) => `${x + 1}\n`)));
  });

  test.each(["wood-1", "bronze"])(
    "%s deals seven letters evenly, at every position that fits",
    (league) => {
      const inputs = firstInputs(league, 7000);
      const widths = { I: 1, O: 2, T: 3, S: 3, Z: 3, J: 2, L: 2 };
      for (const [letter, width] of Object.entries(widths)) {
        const dealt = inputs.filter((input) => input.startsWith(letter));
        expect(new Set(dealt)).toEqual(
          new Set(range(11 - width).map((x) => `${letter} ${x + 1}\n`)),
        );
        expect(Math.abs(dealt.length - 1000)).toBeLessThan(120);
      }
    },
  );

  test("there is no bag: a letter can come again before the others have come", () => {
    const { turns } = play([laps(1, [1, 3, 5, 7, 9, 1, 5])], { league: "bronze" });
    expect(new Set(turns.map(({ frame }) => frame.dealt.letter)).size).toBeLessThan(7);
  });

  test("two bots get the same pieces, one a turn, whatever they answer", () => {
    const solo = play([laps(1)], { league: "bronze" }).turns.map(({ prompts }) => prompts[0].input);
    const { turns } = play([laps(1), laps(5, [9])], { league: "bronze" });
    expect(turns.map(({ prompts }) => prompts)).toEqual(
      solo.map((input) => [0, 1].map((seat) => ({ seat, input, answerLines: 1 }))),
    );
  });

  test("an empty line drops the piece where it is", () => {
    expect(deal(begin(), "O", 4, "").tiles).toEqual(["...OO.....", "...OO....."]);
  });

  test("rotate is accepted at level 0, and changes nothing", () => {
    expect(deal(begin(), "O", 9, "rotate").tiles).toEqual(["........OO", "........OO"]);
  });

  test("commands ignore the stack, so a piece can cross a full column", () => {
    const { frame } = play([[...laps(10, [5]), to(9)]]);
    expect(frame.wells[0].tiles[0]).toBe("....OO..OO");
  });
});

describe("endings", () => {
  test("the score is counted up to the target, which ends the game", () => {
    expect(play([laps(2)], { rows: 3 }).outcome).toEqual({
      scores: [3],
      ranks: [1],
      faults: [null],
      verdicts: ["OK"],
      causes: ["reached the target"],
      reason: "The bot reached the target. Rows cleared: 3 of 3.",
    });
  });

  test.each([
    ["topping out before 10 rows is WA", [...laps(4), ...TOWER], 100, "WA"],
    ["topping out with 10 rows is OK", [...laps(5), ...TOWER], 100, "OK"],
    ["topping out before a target under 10 is WA", [...laps(1), ...TOWER], 4, "WA"],
    ["reaching a target under 10 is OK", laps(2), 4, "OK"],
  ])("%s", (_rule, script, rows, verdict) => {
    expect(play([script], { rows }).outcome).toMatchObject({ verdicts: [verdict], faults: [null] });
  });

  test.each([
    ["invalid", "PE", says("shift_left jump")],
    ["output", "PE", fails("output")],
    ["timeout", "TL", fails("timeout")],
    ["memory", "ML", fails("memory")],
    ["crash", "RE", fails("crash")],
  ])("the fault %s is %s, drops no piece, and keeps the rows cleared", (kind, verdict, reply) => {
    const { outcome, frame } = play([[...laps(6), reply]]);
    expect(outcome).toMatchObject({
      scores: [12],
      verdicts: [verdict],
      faults: [{ kind, turn: 31 }],
    });
    expect(frame.wells[0].tiles).toEqual([]);
  });

  test.each([
    ["reaching the target", laps(1), "wood-2"],
    ["topping out", TOWER, "wood-2"],
    ["an unknown command", [says("jump")], "wood-2"],
    ["a fault at level 9", [fails("timeout")], "bronze"],
  ])("the line 0 follows %s", (_ending, script, league) => {
    expect(play([script], { rows: 2, league }).farewells).toEqual([{ seat: 0, input: "0\n" }]);
  });

  test("a bot whose game ends gets its 0 at once, and the other plays on alone", () => {
    const { turns, outcome } = play([[says("jump")], laps(1)], { rows: 2 });
    const seatsOf = (list) => list.map(({ seat }) => seat);
    expect(turns.map(({ prompts }) => seatsOf(prompts))).toEqual([[0, 1], [1], [1], [1], [1]]);
    expect(turns.map(({ farewells }) => seatsOf(farewells))).toEqual([[0], [], [], [], [1]]);
    expect(outcome.verdicts).toEqual(["PE", "OK"]);
  });

  test("the scrubber marks quarters of the target, the first high stack and the end", () => {
    const { turns } = play([[...laps(3), ...TOWER]], { rows: 16 });
    expect(turns.flatMap(({ events }) => events.map(({ text }) => text))).toEqual([
      "has cleared 4 of 16 rows",
      "lets the stack climb to 16 rows",
      "topped out",
    ]);
  });
});

describe("two bots", () => {
  const TWO_HIGH = laps(1, [1, 1, 3, 3, 5, 5, 7, 7, 9, 9]);

  test.each([
    [
      "more rows wins, whatever the verdicts",
      [...laps(6), fails("crash")],
      [...laps(5), ...TOWER],
      100,
      [1, 2],
    ],
    ["if both reach the target, the lower height sum wins", TWO_HIGH, laps(2), 4, [2, 1]],
    ["equal height sums are a draw", laps(2), laps(2, [9, 7, 5, 3, 1]), 4, [1, 1]],
    [
      "equal rows short of the target are a draw, whatever the heights",
      TOWER,
      [says("jump")],
      4,
      [1, 1],
    ],
    [
      "the height sum does not count if only one reaches the target",
      TWO_HIGH,
      [fails("crash")],
      4,
      [1, 2],
    ],
  ])("%s", (_rule, first, second, rows, ranks) => {
    expect(play([first, second], { rows }).outcome.ranks).toEqual(ranks);
  });

  test("the height is the tallest column's, taken after full rows have vanished", () => {
    const { frame, outcome } = play([TWO_HIGH, laps(2)], { rows: 4 });
    expect(frame.wells[0].recentHeights).toEqual([2, 4, 4, 4, 4, 4, 4, 4, 2, 0]);
    expect(outcome.reason).toMatch(/lower sum of stack heights won: 16 to 32/);
  });
});

test("later turns leave a frame as it was", () => {
  expect(play([laps(2)]).turns[2].frame).toEqual(play([laps(1).slice(0, 3)]).frame);
});
