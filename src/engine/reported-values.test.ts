import { expect, test } from "vitest";
import { range, sum } from "./lists";
import { MOST_POINTS, ValueCollector } from "./reported-values";
import { parseValue } from "./values";

/** Each line is printed on a turn of its own. */
function collect(lines) {
  const collector = new ValueCollector();
  for (const [index, line] of lines.entries()) collector.read(line, index + 1);
  return collector.finish();
}

test.each([
  ["-12", -12],
  ["+.5", 0.5],
  ["3.", 3],
  ["-0.0", 0],
  ["1.5E+20", 1.5e20],
  ["9007199254740991", 9007199254740991],
  ["0.10000000000000001", 0.1],
  ["0.100000000000000005551115123126", 0.1],
])("%s is a number", (text, number) => {
  expect(parseValue(text)).toBe(number);
});

test.each([
  ...["", ".", "-", "e5", "0x10", "1,5", "1_000", "12 ms", "NaN", "Infinity", "1e999", "1e-999"],
  ...[
    "4611686018427387904",
    "-9007199254740993",
    "9007199254740993.0",
    "0.12345678901234567890123",
  ],
])("%j stays text", (text) => {
  expect(parseValue(text)).toBe(text);
});

test("each key keeps its last value, and a [PDATA] key its numbers by turn", () => {
  const lines = [
    "[PDATA] depth = 3",
    "  [PDATA]depth=5\r",
    "[PDATA] my plan = a = b",
    "[TDATA] depth = 9",
    "[PDATA][1] depth = 4",
    "I print [PDATA] depth = 8",
  ];
  expect(collect(lines)).toEqual({
    playerData: { depth: 4, "my plan": "a = b" },
    testData: { depth: 9 },
    histories: [
      {
        key: "depth",
        points: [
          [1, 4],
          [2, 5],
        ],
      },
    ],
  });
});

test("the names of an object's own parts are plain keys", () => {
  const { playerData } = collect(["[PDATA] __proto__ = 1", "[PDATA] constructor = x"]);
  expect(JSON.stringify(playerData)).toBe('{"__proto__":1,"constructor":"x"}');
  expect(playerData.toString).toBeUndefined();
});

test.each([
  ["[PDATA] depth 3", 'is not like "[PDATA] key = value"'],
  ["[TDATA] = 3", 'is not like "[TDATA] key = value"'],
  ["[PDATA][-1] depth = 3", "is not like"],
  [`[PDATA] ${"k".repeat(65)} = 3`, "a key of over 64 characters"],
  [`[PDATA] k = ${"v".repeat(201)}`, "a value of over 200 characters"],
])("bad line %# is left out, with the reason", (line, reason) => {
  const { playerData, testData, warning } = collect([line, "[PDATA] next = 1"]);
  expect([playerData, testData]).toEqual([{ next: 1 }, {}]);
  expect(warning).toContain(reason);
});

test("past 100 keys, new ones are left out and old ones still change", () => {
  const lines = [...range(101).map((key) => `[PDATA] k${key} = 1`), "[PDATA] k0 = 2"];
  const { playerData, warning } = collect(lines);
  expect([Object.keys(playerData).length, playerData.k0]).toEqual([100, 2]);
  expect(warning).toMatch(/k100.*goes past 100 keys/);
});

test("a long history is thinned evenly to its end, and a short one stays whole", () => {
  const lines = range(25_000).map((index) => `[PDATA] ${index < 3 ? "rare" : "each"} = ${index}`);
  const { histories, warning } = collect(lines);
  const [rare, each] = histories.map(({ points }) => points);
  expect(sum([rare.length, each.length])).toBeLessThanOrEqual(MOST_POINTS);
  expect([rare.length, each.at(-1), warning]).toEqual([3, [25_000, 24_999], undefined]);
  expect(Math.max(...each.slice(1).map(([turn], index) => turn - each[index][0]))).toBe(4);
});
