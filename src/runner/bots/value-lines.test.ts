import { expect, test } from "vitest";
import { range } from "@/engine";
import { ValueLines } from "./value-lines";

/** Takes each turn's chunks. */
function read(...turns) {
  const lines = new ValueLines();
  for (const [index, chunks] of turns.entries()) {
    lines.startTurn(index + 1);
    for (const chunk of chunks) lines.add(Buffer.from(chunk));
  }
  return lines.finish();
}

test("it makes no difference where the chunks end, even within a letter", () => {
  const bytes = Buffer.from("[PDATA] a = é\r\nno [PDATA] b = 1\n\n[TDATA] c = 2\n[PDATA] d = 3");
  for (const size of range(bytes.length).map((index) => index + 1)) {
    const starts = range(Math.ceil(bytes.length / size)).map((index) => index * size);
    const { playerData, testData } = read(starts.map((at) => bytes.subarray(at, at + size)));
    expect([playerData, testData]).toEqual([{ a: "é", d: 3 }, { c: 2 }]);
  }
});

test("a line belongs to the turn on which it began", () => {
  expect(read(["\n"], ["[PDATA] a = 1"], ["2\n[PDATA] a = 3\n"]).histories).toEqual([
    {
      key: "a",
      points: [
        [2, 12],
        [3, 3],
      ],
    },
  ]);
});

test("a long line of other text costs no value and gives no warning", () => {
  const flood = range(50).map(() => "x".repeat(65_536));
  const { playerData, warning } = read([...flood, "[PDATA] a = 1\n[PDATA] b = 2\n"]);
  expect([playerData, warning]).toEqual([{ b: 2 }, undefined]);
});

test("a long tagged line is left out, and never cut", () => {
  const { playerData, warning } = read([`\n[PDATA] a = 1${" ".repeat(2000)}2\n`]);
  expect(playerData).toEqual({});
  expect(warning).toContain("over 1024 bytes on turn 1");
});

test("a turn's first 1,000 tagged lines count, and the next turn starts afresh", () => {
  const flood = range(5000).map((index) => `[PDATA] a = ${index + 1}\n`);
  const { playerData, warning } = read([flood.join("")], ["[PDATA] b = 1\n"]);
  expect(playerData).toEqual({ a: 1000, b: 1 });
  expect(warning).toContain("over 1000 lines of values on turn 1");
});
