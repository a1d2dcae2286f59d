import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { range } from "@/engine";
import { isAnswerTo } from "@/queue/redis/messages";
import { jsonLines, play, playJson } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { BABBLER, waitingBot } from "./small-bots";

const GAME = "crystal-rush";
const printing = (text) => waitingBot(`sys.stderr.write(f"${text}"); sys.stderr.flush()`);

test("a chatty bot's values all count, from its first turn to its last answer", async () => {
  const chatter = "{'x' * 10000}\\n";
  const folder = folderWith({
    "bot.py": printing(`[TDATA] t{min(turn, 2)} = {turn}\\r\\n${chatter}[PDATA] turn = {turn}\\n`),
  });
  const call = [GAME, "rusty", "bot.py", "--no-timeout", "--replay", "m.json"];
  const [match] = await playJson(call, { folder });
  expect(match.playerData).toEqual([{}, { turn: 200 }]);
  expect(match.testData).toEqual({ t1: 1, t2: 200 });

  const { players, turns } = JSON.parse(fs.readFileSync(path.join(folder, "m.json"), "utf8"));
  const points = range(200).map((index) => [index + 1, index + 1]);
  expect(players.map(({ values }) => values)).toEqual([undefined, [{ key: "turn", points }]]);
  const [first, ...later] = turns.map((replies) => replies[1].ms);
  expect([match.firstMs[1], match.longestMs[1]]).toEqual([first, Math.max(...later)]);
  expect(match.meanMs[1]).toBeCloseTo(later.reduce((a, b) => a + b) / 199, 1);
});

test("the first bot's [TDATA] wins from either seat, and a bad line is told of once", async () => {
  const folder = folderWith({
    "a.py": printing("[TDATA] by = a\\n[PDATA] oops\\n"),
    "b.py": `import sys\nsys.stderr.write("[TDATA] by = b\\n[TDATA] __proto__ = 7")`,
  });
  const result = await play([GAME, "a.py", "b.py", "-n2", "--no-timeout", "--json"], { folder });
  const testData = jsonLines(result).map((match) => JSON.stringify(match.testData));
  expect(testData).toEqual(Array(2).fill('{"by":"a","__proto__":7}'));
  expect(result.stderr.match(/a\.py printed "\[PDATA\] oops", which is not like/g)).toHaveLength(1);
  expect(jsonLines(result).map(({ faults }) => faults[0])).toEqual([null, null]);
});

test("a bot's only answer is also its mean and its longest", async () => {
  const [{ firstMs, meanMs, longestMs }] = await playJson([GAME, BABBLER, BABBLER]);
  expect([meanMs, longestMs]).toEqual([firstMs, firstMs]);
});

test("values with any keys pass through Redis, and so does a result with none", () => {
  const replay = JSON.parse(fs.readFileSync(`src/games/${GAME}/fixtures/stored.replay.json`));
  const job = { ...replay, kind: "match", programs: [{}, {}] };
  const played = { status: "played", replay, stderr: [[], []], cpuMs: 1 };
  const data = JSON.parse('{"__proto__": 1, "constructor": "x"}');
  const own = { playerData: data, testData: data, histories: [{ key: "k", points: [[1, 2]] }] };
  const answers = [undefined, [own, own], [own], [own, { ...own, histories: 1 }]];
  expect(answers.map((reported) => isAnswerTo(job, { ...played, reported }))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
