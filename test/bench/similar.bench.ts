import { monitorEventLoopDelay } from "node:perf_hooks";
import { expect, test, vi } from "vitest";
import { range } from "@/engine";
import { botOf, deadCode, renamed, SAMPLES } from "../similarity/class";
import { run } from "../support/botladder-command";
import { openContest } from "../support/contest";
import { folderWith } from "../support/folder-with";
import { storeBot } from "../support/stored-bots";
import { mention, report } from "./figures";

const ENTRANTS = 300;
const VERSIONS = 50;
const LANGUAGES = Object.keys(SAMPLES);

/** An entrant's versions grow from 3 KB to 20. The last entrant's are a copy of the first's. */
function versionsOf(entrant) {
  const author = entrant % (ENTRANTS - 1);
  const language = LANGUAGES[author % LANGUAGES.length];
  const sample = SAMPLES[language];
  const functions = deadCode(sample, author, 64);
  const textOf = (version) => {
    const text = botOf(sample, "ada", () =>
      functions.slice(0, Math.ceil((64 * version) / VERSIONS)),
    );
    return author === entrant ? text : renamed(text);
  };
  return { language, file: `bot${entrant}.${sample.extension}`, textOf };
}

test("300 bots are compared within a minute", async () => {
  const bots = range(ENTRANTS).map(versionsOf);
  const files = Object.fromEntries(bots.map(({ file, textOf }) => [file, textOf(VERSIONS)]));
  const folder = folderWith(files);
  const startedAt = performance.now();
  const { stdout } = await run(["similar", ...Object.keys(files), "--json"], { folder });
  const figure = (performance.now() - startedAt) / 1000;

  expect(JSON.parse(stdout).pairs[0]).toEqual({ a: "bot0.cpp", b: "bot299.cpp", similarity: 1 });
  mention("Their code", Object.values(files).join("").length / 2 ** 20, "MB");
  report("300 bots, against a minute", { figure, baseline: 60, unit: "s", atMost: 1 });
});

test("a contest of 300 with 50 versions each is checked while pages are served", async () => {
  const contest = await openContest();
  const { core, teacher, slug: ladder } = contest;
  contest.sqlite.transaction(() => {
    for (const entrant of range(ENTRANTS)) {
      const player = contest.player(`player${entrant}`);
      const { language, file, textOf } = versionsOf(entrant);
      for (const version of range(VERSIONS)) {
        storeBot(contest, player, { [file]: textOf(version + 1) }, { language });
      }
    }
  })();

  const delay = monitorEventLoopDelay();
  delay.enable();
  const before = { ms: performance.now(), bytes: process.memoryUsage.rss() };
  let mostBytes = before.bytes;
  core.startCopyCheck(teacher, { ladder, withEarlier: false });
  const isOver = () => {
    mostBytes = Math.max(mostBytes, process.memoryUsage.rss());
    return core.copyCheck(teacher, ladder).status !== "running";
  };
  await vi.waitUntil(isOver, { timeout: 30 * 60_000, interval: 200 });
  delay.disable();

  const check = core.copyCheck(teacher, ladder);
  expect(check).toMatchObject({ status: "done", versions: ENTRANTS * VERSIONS, skipped: 0 });
  expect(check.pairs[0].b.player.name).toBe("player299");
  const figure = (performance.now() - before.ms) / 1000;
  report("15,000 versions, against five minutes", { figure, baseline: 300, unit: "s", atMost: 1 });
  mention("The memory that it adds", (mostBytes - before.bytes) / 2 ** 20, "MB");
  mention("The longest stall meanwhile", delay.max / 1e6, "ms");
});
