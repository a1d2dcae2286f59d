import { expect, test } from "vitest";
import { range, sum } from "@/engine";
import { StderrLog } from "./stderr-log";

function logOf(texts) {
  const log = new StderrLog();
  for (const [index, text] of texts.entries()) {
    log.startTurn(index + 1);
    if (text.length > 0) log.add(Buffer.from(text));
  }
  return log.finish();
}

test("a quiet turn has no entry", () => {
  expect(logOf(["a", "", "c"])).toEqual([
    { turn: 1, text: "a" },
    { turn: 3, text: "c" },
  ]);
});

test("a long turn keeps its last 2 KB, cut between letters", () => {
  const [{ text }] = logOf([`${"é".repeat(9000)}the end.`]);
  expect(text).toMatch(/^\[…\]é+the end\.$/);
  expect(Buffer.byteLength(text)).toBe(2047);
});

test("bytes that are not text stay within the limit", () => {
  const [{ text }] = logOf([Buffer.alloc(2000, 0xff)]);
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(2048);
});

test("a long match keeps its first turns and its last in 128 KB, and marks the gap", () => {
  const entries = logOf(range(200).map(() => "x".repeat(2000)));
  expect(sum(entries.map(({ text }) => text.length))).toBeLessThanOrEqual(128 * 1024);
  expect([entries[0].turn, entries.at(-1).turn]).toEqual([1, 200]);
  expect(entries.filter(({ text }) => text.includes("left out"))).toMatchObject([{ turn: 33 }]);
});
