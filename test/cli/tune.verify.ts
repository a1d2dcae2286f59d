// Real matches: the examples are tuned from their poor defaults, and `compare` is asked about the result.
import path from "node:path";
import { expect, test } from "vitest";
import { jsonLines, run } from "../support/botladder-command";

test.each([
  ["hex-flood", ["FADE=0:1.2:1.05", "MIDDLE=0.3:1.5:1.2"], []],
  ["tetris", ["HOLE=0:20.0:2", "BUMP=0:4.0:2", "SHAFT=0:4.0:3"], ["--option", "rows=100"]],
])("tune improves the example for %s", { timeout: 1_800_000 }, async (game, ranges, options) => {
  const start = path.resolve(`examples/tune/${game}.c`);
  const rules = [...options, "--no-timeout", "--json"];
  const params = ranges.flatMap((range) => ["--param", range]);
  const [tuned] = jsonLines(
    await run(["tune", game, start, ...params, "-n", 1000, "--seed", 1, ...rules]),
  );
  const [compared] = jsonLines(
    await run(["compare", game, tuned.bot, start, "--seed", 2, ...rules]),
  );
  console.log(game, tuned.params, tuned.matches, compared);
  expect([tuned.verdict, compared.verdict]).toEqual(["better", "better"]);
});
