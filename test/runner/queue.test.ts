import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { houseBotSource } from "@/catalogue/built-in";
import { GAMES } from "@/games";
import { defaultWorkerCount } from "@/queue/local-queue";
import { programOf } from "@/runner/source";
import { folderWith } from "../support/folder-with";
import { command, matchOf, needSandbox, openQueue, python } from "./harness";
import { workerPids } from "./processes";

const game = GAMES.find(({ id }) => id === matchOf().game);
const source = houseBotSource(game, game.houseBots[0].name);
const houseBot = programOf(source);
const buildOf = (program) => ({ kind: "build", program });
const newCache = () => path.join(folderWith(), "builds");

test("a source is asked for only when no queue has built it", async () => {
  const options = { cacheFolder: newCache(), loadSource: vi.fn(() => source) };
  for (const queue of [openQueue(options), openQueue(options)]) {
    expect((await queue.build(buildOf(houseBot))).status).toBe("built");
  }
  expect(options.loadSource.mock.calls).toEqual([[houseBot.hash]]);
});

test("workers that build one source at once leave one build", async () => {
  const cacheFolder = newCache();
  const queue = openQueue({ workers: 3, cacheFolder, loadSource: () => source });
  const results = await Promise.all([1, 2, 3].map(() => queue.build(buildOf(houseBot))));
  expect(results.map(({ status }) => status)).toEqual(["built", "built", "built"]);
  expect(fs.readdirSync(cacheFolder)).toHaveLength(1);
});

test("workers start when there is work for them, and are used again", async () => {
  const queue = openQueue({ workers: 2 });
  expect(workerPids()).toEqual([]);
  await queue.build(buildOf(python("1")));
  const started = workerPids();
  await queue.build(buildOf(python("2")));
  expect(started).toHaveLength(1);
  expect(workerPids()).toEqual(started);
});

test.runIf(process.platform === "linux")("a bot has one core", async () => {
  const bot = python("sys.exit(f'cores: {len(os.sched_getaffinity(0))}')");
  const { stderr } = await openQueue().play(matchOf(bot, bot));
  expect(stderr[0][0].text).toBe("cores: 1\n");
});

test("beside the site, a bot's session stays level with its worker's", async (context) => {
  needSandbox(context);
  if (!fs.existsSync("/proc/self/autogroup"))
    context.skip("This system does not share cores by session.");
  const bot = python("os.setsid()\nsys.exit(open('/proc/self/autogroup').read().split()[-1])");
  const { stderr } = await openQueue({ isBesideSite: true }).play(matchOf(bot, bot));
  const [worker] = workerPids();
  expect(fs.readFileSync(`/proc/${worker}/autogroup`, "utf8")).toContain(
    ` nice ${stderr[0][0].text}`,
  );
});

test("a dead bot loses, and the next match starts", async () => {
  const queue = openQueue({ loadSource: () => source });
  for (const line of ["exit 1", "kill -9 $$", "yes"]) {
    const { replay } = await queue.play({ ...matchOf(command(line), houseBot), noTimeout: true });
    expect(replay.result.ranks).toEqual([2, 1]);
  }
});

test.for([
  [
    "a path that leads out",
    () => ({ ...source, files: [{ path: "../x", content: Buffer.of() }] }),
    /leads out/,
  ],
  [
    "a bot that no longer builds",
    () => ({ ...source, files: [{ path: source.entry, content: Buffer.from(")") }] }),
    /did not build/,
  ],
])("%s fails the match and blames no bot", async ([_name, loadSource, message]) => {
  const queue = openQueue({ cacheFolder: newCache(), loadSource });
  const result = await queue.play(matchOf(houseBot, houseBot));
  expect(result).toEqual({ status: "failed", message: expect.stringMatching(message) });
  expect((await queue.play(matchOf(command("true"), command("true")))).status).toBe("played");
});

test.for([
  ["less memory than one worker wants", { cores: 8, gigabytes: 0.5 }],
  ["one core", { cores: 1, gigabytes: 64 }],
])("by default there is one worker on a machine with %s", ([_what, { cores, gigabytes }]) => {
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(os, "availableParallelism").mockReturnValue(cores);
  vi.spyOn(os, "totalmem").mockReturnValue(gigabytes * 2 ** 30);
  expect(defaultWorkerCount()).toBe(1);
});
