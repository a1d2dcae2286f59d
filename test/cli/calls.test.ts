import { expect, test } from "vitest";
import { languageIds } from "@/runner/languages";
import manifest from "../../package.json";
import { jsonLines, run } from "../support/botladder-command";

test("--version prints the package's version", async () => {
  expect(await run(["--version"])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test.each(["--help", "play --help", "doctor --help"])("%s shows examples", async (call) => {
  const { status, stdout } = await run(call.split(" "));
  expect(stdout).toContain("Examples:\n  botladder ");
  expect(status).toBe(0);
});

test.each([
  ["dance", "unknown command 'dance'"],
  ["play crystal-rush", "missing required argument 'bots'"],
  ["play chess a b", /Unknown game "chess"\. Choose from: .*crystal-rush/],
  ["play crystal-rush rusty", "takes 2 bots, not 1"],
  ["play crystal-rush rusty dusty", 'Unknown house bot "dusty". Choose from: rusty, '],
  [
    "play crystal-rush rusty boss:tin",
    "Choose from: wood-2, wood-1, bronze, silver, gold, legend.",
  ],
  ["play crystal-rush rusty starter:cobol", /"cobol"\. Choose from: .*python/],
  ["play crystal-rush rusty cobol:bot.cob", /Unknown language "cobol"\. Choose from: .*python/],
  ["play crystal-rush rusty missing.py", 'no file or folder "missing.py"'],
  ["play crystal-rush rusty cmd:", "Give a command"],
  ["play crystal-rush rusty rusty --league tin", "Choose from: wood-2, wood-1, bronze, silver"],
  ["play crystal-rush rusty rusty --option ore=9", 'Unknown option "ore"'],
  ["play crystal-rush rusty rusty --option ore", "NAME=VALUE"],
  ["play crystal-rush rusty rusty --seed 9223372036854775808", "A seed is a whole number"],
  ["play crystal-rush rusty rusty -n 0", "from 1 to 1000000"],
  ["play crystal-rush rusty rusty --jobs 1.5", "from 1 to 256"],
  ["play crystal-rush rusty rusty --replay .", "--replay takes a file"],
])("`%s` is a wrong call, and one line says why", async (call, reason) => {
  const { status, stdout, stderr } = await run(call.split(" "));
  expect(stderr).toMatch(reason);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
});

test("doctor --json reports on the sandbox and on every language", async () => {
  const [{ sandbox, languages }] = jsonLines(await run(["doctor", "--json"]));
  expect(sandbox.available).toBeTypeOf("boolean");
  expect(languages.map(({ id }) => id)).toEqual(languageIds());
  expect(languages.find(({ id }) => id === "javascript").version).toContain(process.versions.node);
});

test("doctor shows each language with its version, or how to get it", async () => {
  const [{ languages }] = jsonLines(await run(["doctor", "--json"]));
  const { status, stdout } = await run(["doctor"]);
  for (const { version, advice } of languages) expect(stdout).toContain(version ?? advice);
  expect(status).toBe(0);
});
