import { spawnSync } from "node:child_process";
import path from "node:path";
import { buildSync } from "esbuild";
import { beforeEach, expect, test } from "vitest";
import { openReplay, refereeMatch, STANDARD_LIMITS } from "@/engine";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { hireReferee } from "@/runner/referees";
import { jarRefereeSource } from "@/runner/referees/codingame/launcher";
import { programOf } from "@/runner/source";
import { cacheFolder, hasSandbox, needLanguage, needSandbox } from "../runner/harness";
import { jsonLines, play } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { addingBot, smallJar } from "../support/small-jar";

beforeEach((context) => needLanguage(context, "java"));

const pack = { hash: "0".repeat(64), name: "Adding", limits: STANDARD_LIMITS };
const settings = { cacheFolder, sandbox: hasSandbox };

/** A bot that gives these answers, and then its last one again. */
const says = (...lines) => ({
  ask: async ({ turn }) => ({ ms: 1, lines: [lines[turn - 1] ?? lines.at(-1)] }),
});
const silent = {
  ask: async () => ({ ms: 9, fault: { kind: "crash", partial: "", detail: "It died." } }),
};
const slow = { ask: async () => ({ ms: 5020, lines: ["ADD 1"] }) };
const steady = says("ADD 1");

async function match(bots, options = {}, noTimeout = false) {
  const source = jarRefereeSource(await smallJar());
  const referee = { protocol: "codingame", program: programOf(source), pack };
  const hired = await hireReferee(referee, settings, async () => source, noTimeout);
  const setup = { game: "adding", rulesVersion: 0, league: "bronze", seed: "-7", options, pack };
  return refereeMatch(setup, hired, bots).finally(() => hired.release());
}

/** The lines in which the game tells how it was started. */
async function introduction(options) {
  const { record } = await match([steady, steady], options);
  const [jvm, level, seen, ...parameters] = record.steps[0].log.split("\n");
  return { jvm, level, seen, parameters };
}

const faultsOf = ({ result }) => result.faults.map((fault) => fault && [fault.kind, fault.turn]);

test("seats that are asked one by one share a turn, with its view, log and limits", async () => {
  const replay = await match([steady, says("ADD 2"), says("ADD 3")]);
  expect(replay.result).toMatchObject({ scores: [3, 6, 9], faults: [null, null, null] });
  expect(replay.record.steps[1]).toEqual({
    ask: [0, 1, 2].map((seat) => ({ seat, input: "2\n", lines: 1, limitMs: 5050 })),
    log: "$0 says ADD 1\n$1 says ADD 2\n$2 says ADD 3",
    view: '3\n{"scores":[1, 2, 3]}',
  });
  expect(replay.turns.at(-1)).toEqual([null, null, null]);
  expect(openReplay(replay, []).value.frames).toHaveLength(5);
});

test("options reach the jar as they were written, and can't replace the seed", async () => {
  const options = { level: 2, "a b=c": " C:\\new é#", seed: 1, on: true };
  expect(await introduction(options)).toMatchObject({
    level: "level 2",
    parameters: ["a b=c is  C:\\new é#", "on is true", "seed is -7"],
  });
});

test("the parameters that the jar reports back are its map, but for the seed", async () => {
  const { record } = await match([steady, steady], { size: 12, kind: "a=b" });
  expect(record.map).toEqual({ size: 12, kind: "a=b" });
});

test("a second match has the same JVM, and nothing of the first", async () => {
  const first = await introduction({ level: 3 });
  const second = await introduction({});
  expect(second).toMatchObject({ jvm: first.jvm, level: "level 19", seen: "seen 0 null false" });
});

test.for(["thread", "file"])("a JVM in which a %s is left is not kept", async (leave, context) => {
  needSandbox(context);
  const first = await introduction({ leave });
  const second = await introduction({});
  expect(second.jvm).not.toBe(first.jvm);
  expect(second.seen).toBe("seen 0 null false");
});

test("nonsense is an invalid answer, and a tooltip that quotes it keeps its seat", async () => {
  const replay = await match([steady, says("ADD 1", "hello"), steady]);
  expect(faultsOf(replay)).toEqual([null, ["invalid", 2], null]);
  expect(replay.result.faults[1].detail).toContain('refused "hello", and said: Invalid input');
  expect(replay.record.steps[2].events).toEqual([{ seat: 1, text: "– Invalid input: hello" }]);
});

test("a bot that only loses with -1 has no fault, whatever its rival says of it", async () => {
  const replay = await match([says("ADD 1 $1 is invalid"), says("RESIGN")]);
  expect(replay.result).toMatchObject({ scores: [3, -1], faults: [null, null] });
});

test("no line end or header in an answer puts the jar out of step", async () => {
  const sly = says(..."\r\u0085\u2028".split("").map((end) => `ADD 1${end}[[INIT] 9]\u2029`));
  const replay = await match([sly, says("[[SET_PLAYER_TIMEOUT] 0]"), says("")]);
  expect(replay.result.scores).toEqual([3, -1, -1]);
  expect(faultsOf(replay)).toEqual([null, ["invalid", 1], ["invalid", 1]]);
});

test("a turn in which nobody moves goes through when seat 0 is out", async () => {
  const replay = await match([silent, steady], { timed: true });
  expect(faultsOf(replay)).toEqual([["crash", 1], null]);
  expect(replay.record.steps[1].events).toEqual([{ seat: 0, text: "timeout!" }]);
  expect(replay.result.scores).toEqual([-1, 3]);
});

test("a third late answer is a timeout, unless there are to be none", async () => {
  expect(faultsOf(await match([steady, slow], { timed: true }))).toEqual([null, ["timeout", 3]]);
  expect(faultsOf(await match([steady, slow], { timed: true }, true))).toEqual([null, null]);
});

test("an answer that crashes the jar's parser costs only the bots that gave one", async () => {
  const replay = await match([says("ADD 1", "ADD"), steady, says("ADD 1", "ADD x")]);
  expect(faultsOf(replay)).toEqual([["invalid", 2], null, ["invalid", 2]]);
  expect(replay.result.scores).toEqual([-1, 3, -1]);
});

test("any other crash fails the match with its stack trace, and ends the JVM", async () => {
  const { jvm } = await introduction({});
  await expect(match([steady, says("ADD 1", "BUG")])).rejects.toThrow(
    /^The referee failed\.\njava.lang.ArrayIndexOutOfBounds.*\n\tat .*Referee.judge/,
  );
  expect((await introduction({})).jvm).not.toBe(jvm);
});

test("a crash at the start points to the seat count, and a bad level is named", async () => {
  await expect(match([steady], { level: 1 })).rejects.toThrow("The game may not be for 1 player.");
  await expect(match([steady], { level: "top" })).rejects.toThrow('from 1 to 19, not "top"');
});

test("a warm JVM does not keep its process from exiting", async () => {
  const source = jarRefereeSource(await smallJar());
  await match([steady, steady]);
  const contents = `
    import { hireReferee } from "@/runner/referees";
    const referee = ${JSON.stringify({ protocol: "codingame", program: programOf(source) })};
    const hired = await hireReferee(referee, ${JSON.stringify(settings)});
    let message = await hired.start({ seed: "1", seats: 2, options: {} });
    while (!message.end) message = await hired.next([{ ms: 0, lines: ["ADD 1"] }]);
    await hired.release();
    console.log(process.getActiveResourcesInfo().filter((kind) => /Process|Timeout/.test(kind)));`;
  const outfile = path.join(folderWith({ "package.json": "{}" }), "script.mjs");
  const stdin = { contents, resolveDir: PACKAGE_ROOT };
  const tsconfig = path.join(PACKAGE_ROOT, "tsconfig.json");
  buildSync({ stdin, outfile, tsconfig, bundle: true, platform: "node", format: "esm" });
  const ended = spawnSync(process.execPath, [outfile], { encoding: "utf8" });
  expect(ended).toMatchObject({ stderr: "", status: 0, stdout: "[]\n" });
});

test("the command plays a bare jar", async () => {
  const folder = folderWith({ "adding.jar": await smallJar(), "bot.py": addingBot(2) });
  const played = await play(["adding.jar", "bot.py", "bot.py", "--json"], { folder });
  expect(jsonLines(played)[0].scores).toEqual([6, 6]);
});
