import { expect, test } from "vitest";
import { jsonLines, run } from "../support/botladder-command";
import { botThatLasts } from "./small-bots";

const [WEAK, FAIR, STRONG] = [1, 2, 3].map(botThatLasts);

const tournament = (...args) => run(["tournament", "crystal-rush", "--no-timeout", ...args]);

test.each([
  ["round-robin", [], [STRONG, FAIR, WEAK]],
  ["swiss", ["--rounds", "3"], [STRONG, FAIR, WEAK]],
  ["knockout", [], [STRONG, WEAK, FAIR]],
])("a %s ranks the bots, each named as it was typed", async (format, flags, expected) => {
  const call = [WEAK, FAIR, STRONG, "--format", format, "--best-of", "2", "--json", ...flags];
  const [{ standings }, ...more] = jsonLines(await tournament(...call));
  expect(standings).toMatchObject(expected.map((bot, above) => ({ bot, rank: above + 1 })));
  expect(more).toEqual([]);
});

test("the report has the rounds, the standings and the tie-breaks", async () => {
  const { stdout } = await tournament(WEAK, WEAK, "--format", "knockout", "--best-of", "2");
  expect(stdout).toMatch(/Round 1\n.*\(1\) {2}0–0 .*\(2\) {2}8 drawn, the better seed goes on\n/);
  expect(stdout).toMatch(/\(1\) wins the tournament\.\n +Rank +Bot +Points/);
  expect(stdout).toContain("T2  The better seed");
});

test.each([
  [[], "2 to 128 bots, not 1"],
  [["rusty", "--best-of", "3"], "even number"],
  [["rusty", "--rounds", "3"], "only for --format swiss"],
  [["rusty", "--format", "ladder"], "round-robin, swiss, knockout"],
])("one bot and %j is a wrong call", async (args, message) => {
  const result = await tournament("rusty", ...args);
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
