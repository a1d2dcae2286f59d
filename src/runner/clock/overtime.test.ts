import { expect, test } from "vitest";
import { Overtime } from "./overtime";

/** Overtime at the start of a turn, and a way to let time pass. */
function startedOvertime() {
  const now = { wallMs: 5000, cpuMs: 700 };
  const overtime = new Overtime(() => ({ ...now }));
  overtime.startTurn();
  const pass = (wallMs, cpuMs) => {
    now.wallMs += wallMs;
    now.cpuMs += cpuMs;
  };
  return { overtime, pass };
}

test.for([
  ["a bot may use twice its limit and a second", 1100, 1100, "undecided"],
  ["a bot that leaves more unused is to blame", 1101, 1101, "bot"],
  ["a busy machine only makes the turn longer", 40_000, 1000, "undecided"],
  ["a machine that starves us too is to blame", 3001, 59, "machine"],
  ["a short hold-up is not enough for that", 2000, 0, "undecided"],
])("%s", ([_rule, wallMs, cpuMs, ruling]) => {
  const { overtime, pass } = startedOvertime();
  pass(wallMs, cpuMs);
  overtime.compete();
  expect(overtime.ruling(50)).toBe(ruling);
});

test("a wait in the kernel counts against neither the bot nor the machine", () => {
  const { overtime, pass } = startedOvertime();
  for (const cpuMs of [0, 5000]) {
    pass(5000, cpuMs);
    overtime.excuse();
    overtime.compete();
    expect(overtime.ruling(50)).toBe("undecided");
  }
});

test("each turn is ruled afresh, but patience with waits in the kernel is for the whole match", () => {
  const { overtime, pass } = startedOvertime();
  for (const isOutOfPatience of [false, true]) {
    overtime.startTurn();
    pass(1000, 1000);
    overtime.compete();
    pass(10_000, 0);
    overtime.excuse();
    expect(overtime.ruling(50)).toBe("undecided");
    expect(overtime.isOutOfPatience).toBe(isOutOfPatience);
  }
});
