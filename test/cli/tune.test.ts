import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { jsonLines, run, startCommand } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { BABBLER, botThatLasts, counting, startsIn } from "./small-bots";

/** It lasts longest at AIM=3, and a turn less for each step from there. */
const AIMER = `cmd:off=$((AIM - 3)); yes WAIT | head -n $((5 * (7 - \${off#-}))); ${BABBLER.slice(4)}`;

const call = (bot, ...flags) => ["tune", "crystal-rush", bot, "--no-timeout", "--json", ...flags];
const tune = async (args, options) => {
  const result = await run(call(...args), options);
  expect(result.status, result.stderr).toBe(0);
  return { ...jsonLines(result)[0], stderr: result.stderr };
};

test("a badly set bot is improved within the matches given, and an unread parameter is named", async () => {
  const flags = ["--param", "AIM=0:9:9", "--param", "DEAF=0:1.0:0.25", "-n", "120", "--seed", "1"];
  const result = await tune([AIMER, ...flags]);
  expect(result).toMatchObject({
    params: { AIM: 3, DEAF: 0.25 },
    verdict: "better",
    start: { AIM: 9, DEAF: 0.25 },
    noEffect: ["DEAF"],
    check: { matches: 18, wins: 18 },
  });
  expect(result.matches).toBeLessThanOrEqual(120);
  expect(result.stderr).toContain("DEAF changes nothing");
  expect(result.stderr).toMatch(/^\d+\/120 {2}AIM=\d DEAF=0.25$/m);
});

test("a parameter whose two ends play alike is still searched", async () => {
  const result = await tune([AIMER, "--param", "AIM=0:6:0", "-n", "80", "--seed", "1"]);
  expect(result).toMatchObject({ verdict: "better", noEffect: [] });
});

test("where no parameter changes anything, it stops early and claims nothing", async () => {
  const result = await tune([BABBLER, "--param", "AIM=0:9", "--against", botThatLasts(1)]);
  expect(result).toMatchObject({
    params: { AIM: 4 },
    verdict: "unclear",
    noEffect: ["AIM"],
    check: null,
    matches: 32,
  });
});

test("a run that was killed goes on to the same result, plays no match again, and leaves no file", async () => {
  const flags = ["--param", "AIM=0:9:9", "--against", botThatLasts(4), "-n", "60", "--seed", "2"];
  const whole = folderWith();
  const { stderr: _, ...expected } = await tune([counting(AIMER), ...flags], { folder: whole });

  const folder = folderWith();
  const options = { folder, env: { XDG_CACHE_HOME: path.join(folder, "cache") } };
  // The 20th start waits for ever, so the kill comes at a known point.
  const held = counting(AIMER).replace("; ", "; [ $(wc -l < starts) != 20 ] || exec sleep 600; ");
  const first = startCommand(call(held, ...flags, "--jobs", "1"), options);
  await expect.poll(() => startsIn(folder), { timeout: 120_000 }).toBe(20);
  first.child.kill("SIGKILL");
  await first.ended;

  const result = await tune([held, ...flags], options);
  expect(result).toMatchObject({ ...expected, bot: expect.any(String) });
  expect(result.stderr).toContain("Going on from about 19 matches");
  expect(startsIn(folder)).toBe(startsIn(whole) + 1);
  expect(fs.readdirSync(path.join(folder, "cache/botladder/tunings"))).toEqual([]);
});

test("a malformed range is a wrong call", async () => {
  const result = await run(call("rusty", "--param", "AIM=9:0"));
  expect(result).toEqual({
    status: 2,
    stdout: "",
    stderr: 'error: --param "AIM=9:0": MIN must be below MAX.\n',
  });
});
