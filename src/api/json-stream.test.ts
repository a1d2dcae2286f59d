import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonStream } from "./json-stream";

const textOf = (value) => new Response(jsonStream(value)).text();

test("it writes what JSON.stringify does", async () => {
  const values = fc.anything({ withDate: true, stringUnit: "binary", maxDepth: 3 });
  const agrees = fc.asyncProperty(values, async (value) => {
    expect(await textOf({ value })).toBe(JSON.stringify({ value }));
  });
  await fc.assert(agrees, { seed: 1, numRuns: 200 });
});

test("a long text is whole, wherever it is cut", async () => {
  const text = `"${"😀\n\\".repeat(300_000)}`;
  for (const long of [text, `..${text}`]) {
    expect(JSON.parse(await textOf([long]))[0] === long).toBe(true);
  }
});
