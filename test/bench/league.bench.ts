import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "vitest";
import { range } from "@/engine";
import { folderWith } from "../support/folder-with";
import { GAME, IDLE_FILE, interleaved, report } from "./figures";

const MATCHES = 400;

test("matches a second, of league against play", async () => {
  const env = { ...process.env, XDG_CACHE_HOME: folderWith() };
  /** The whole command is timed, with its start and its report. */
  function rateOf(command, count, ...flags) {
    const bots = range(count).map((version) => `${IDLE_FILE}@VERSION=${version}`);
    const args = ["dist/cli.js", command, GAME, ...bots, "-n", MATCHES, "--json", ...flags];
    const startedAt = performance.now();
    execFileSync(process.execPath, args, { env, stdio: "pipe" });
    return (1000 * MATCHES) / (performance.now() - startedAt);
  }
  const leagueRate = (count) => rateOf("league", count, "--file", path.join(folderWith(), "l"));

  // This builds the bot.
  rateOf("play", 2, "-n", 2);
  const [play, small, large] = await interleaved(5, [
    () => rateOf("play", 2),
    () => leagueRate(2),
    () => leagueRate(30),
  ]);
  const rates = (figure) => ({ figure, baseline: play, unit: "matches/s", atLeast: 0.9 });
  report("A league of 2 against play", rates(small));
  report("A league of 30 against play", rates(large));
});
