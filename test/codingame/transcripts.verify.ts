// Walks real dialogues of CodinGame referees, which are not ours to ship. CODINGAME_TRANSCRIPTS
// names their folder. Each is gzipped JSON lines: a heading, then `{from, line}`, then the scores.
import fs from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { openReplay, refereeMatch, STANDARD_LIMITS } from "@/engine";
import { hireJar } from "@/runner/referees/codingame/jar-referee";
import { MARKS } from "@/runner/referees/codingame/launcher";

const FOLDER = process.env.CODINGAME_TRANSCRIPTS;
const ASK_FOR_FRAME = "[[GET_GAME_INFO] 0]";

function transcript(name) {
  const text = gunzipSync(fs.readFileSync(path.join(FOLDER, `${name}.jsonl.gz`))).toString();
  const [heading, ...lines] = text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { ...heading, ...lines.pop(), lines };
}

/** Says what the referee said, and holds us to what the host said. */
function standIn({ properties, lines }, isStrict) {
  const left = [{ from: "host", line: MARKS.match + properties["league.level"] }, ...lines];
  const take = (from) => {
    expect(left[0].from).toBe(from);
    return left.shift().line;
  };
  const process = {
    usedMs: 0,
    send(text) {
      const said = [];
      while (left[0].from === "host") said.push(take("host"));
      if (isStrict) expect(text).toBe(`${said.join("\n")}\n`);
    },
    readLine: async () => take("referee"),
    failure: async (problem) => new Error(`The referee ${problem}`),
  };
  return { process, left, close: async () => {} };
}

/** Answers as the transcript's next reply does. */
function echoingBot({ left }, isTimed) {
  return {
    async ask({ answerLines }) {
      const [header, ...rest] = left.slice(0, answerLines + 2).map(({ line }) => line);
      if (header === ASK_FOR_FRAME) return { ms: 0, lines: ["0 0"] };
      if (header.includes("TIMEOUT")) {
        return { ms: 60, fault: { kind: "timeout", partial: "", detail: "It was late." } };
      }
      const ms = isTimed ? Number(rest.shift()) : 1;
      return { ms, lines: rest.slice(0, answerLines) };
    },
  };
}

async function walk(told, isStrict = true) {
  const line = standIn(told, isStrict);
  const bot = echoingBot(
    line,
    told.lines.some((each) => each.line === "[[MONITORING] 0]"),
  );
  const pack = { hash: "0".repeat(64), name: told.game, limits: STANDARD_LIMITS };
  const options = { level: Number(told.properties["league.level"]) };
  const setup = { game: "jar", rulesVersion: 0, league: "bronze", seed: "42", options, pack };
  const bots = Array(told.players).fill(bot);
  return { replay: await refereeMatch(setup, await hireJar(async () => line), bots), line };
}

describe.skipIf(!FOLDER)("a real dialogue", () => {
  test.each([
    ["tictactoe-normal", [null, null]],
    ["unleash-normal", [null, null]],
    ["unleash-timeout", [null, "timeout"]],
    ["spring2021-invalid", ["invalid", null]],
    ["olymbits-3p-normal", [null, null, null]],
    ["olymbits-3p-timeout", [null, "timeout", null]],
    ["tictactoe-monitoring", [null, "timeout"]],
  ])("%s goes line for line", async (name, faults) => {
    const told = transcript(name);
    const { replay, line } = await walk(told);
    expect(line.left).toEqual([]);
    expect(replay.result.scores).toEqual(told.scores);
    expect(replay.result.faults.map((fault) => fault?.kind ?? null)).toEqual(faults);
    const keyFrames = told.lines.filter((each) => each.line.startsWith("KEY_FRAME"));
    expect(replay.record.steps.filter(({ view }) => view)).toHaveLength(keyFrames.length);
    expect(JSON.stringify(replay.record.steps)).not.toMatch(/[¤§]/);
    expect(openReplay(replay, []).ok).toBe(true);
  });

  // Its host breaks the protocol on purpose, which ours can't be made to do.
  test("tictactoe-fail fails with its stack trace", async () => {
    await expect(walk(transcript("tictactoe-fail"), false)).rejects.toThrow(
      "The referee failed.\njava.lang.RuntimeException: Invalid command: GET_GAME_INFO\n\tat ",
    );
  });
});
