import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { jsonLines, play, run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { digitsPack, saying } from "../support/packs";
import { zipOf } from "../support/zips";

const PACK = {
  game: {
    seats: [2, 3],
    leagues: [{ id: "wood-3", boss: "bots/five.py", options: { bonus: 0 } }, { id: "silver" }],
  },
  edits: [["Number(reply.lines[0])", "Number(reply.lines[0]) + options.bonus"]],
  files: {
    "bots/five.py": saying(5),
    "stub.txt": "gameloop\nread seed:long\nwrite 1\n",
    "statement.md": "Say a digit.",
  },
};

/** A folder with the pack in `pack`, and a bot for each of some digits. */
function workplace(changes = PACK) {
  const pack = Object.entries(digitsPack(changes)).map(([name, text]) => [`pack/${name}`, text]);
  const bots = [2, 4, 7].map((digit) => [`${digit}.py`, saying(digit)]);
  return { folder: folderWith(Object.fromEntries([...pack, ...bots])) };
}

test("play takes a zip, rotates three seats on a seed, and defaults to the highest league", async () => {
  const place = workplace();
  fs.writeFileSync(path.join(place.folder, "pack.zip"), await zipOf(digitsPack(PACK)));
  const call = ["pack.zip", "7.py", "boss:wood-3", "starter:python", "-n4", "--option", "bonus=10"];
  const lines = jsonLines(await play([...call, "--json"], place));
  expect(new Set(lines.slice(0, 3).map(({ seats }) => seats[0]))).toEqual(new Set([0, 1, 2]));
  expect(lines.map(({ seed }) => seed === lines[0].seed)).toEqual([true, true, true, false]);
  for (const line of lines) {
    expect(line).toMatchObject({ league: "silver", scores: [17, 15, 11], ranks: [1, 2, 3] });
  }
});

test("the report spells out the names in the referee's reason", async () => {
  const place = workplace({
    edits: [["end: { scores }", 'end: { scores, reason: "$1 beat $0." }']],
  });
  const { stdout } = await play(["./pack", "2.py", "4.py"], place);
  expect(stdout).toContain("4.py wins after 1 turn. 4.py beat 2.py.");
});

test("repro feeds a bot from a pack's replay, after the pack is gone", async () => {
  const place = workplace();
  await play(["./pack", "2.py", "4.py", "7.py", "--replay", "match.json"], place);
  fs.rmSync(path.join(place.folder, "pack"), { recursive: true });
  const same = await run(["repro", "match.json", "7.py", "--json"], place);
  const other = await run(["repro", "match.json", "7.py", "--seat", "0", "--json"], place);
  expect(JSON.parse(same.stdout)).toMatchObject({ verdict: "same", seat: 2 });
  expect(JSON.parse(other.stdout)).toMatchObject({ seat: 0, differences: 1 });
});

test("compare finds the better version at three seats", async () => {
  const call = ["compare", "./pack", "4.py", "2.py", "--seats", "3", "--no-timeout", "--json"];
  const { stdout } = await run(call, workplace());
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "better", losses: 0 });
});

test("a tournament plays a pack that has two seats, and says why it can't play another", async () => {
  const call = ["tournament", "./pack", "2.py", "7.py", "4.py", "--no-timeout", "--json"];
  const { standings } = JSON.parse((await run(call, workplace())).stdout);
  expect(standings.map(({ bot }) => bot)).toEqual(["7.py", "4.py", "2.py"]);
  const refused = await run(call, workplace({ game: { seats: [3] } }));
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringMatching(/two seats/)]);
});

test("init writes a starter from the stub, and the rules", async () => {
  const place = workplace();
  const { stdout } = await run(["init", "./pack", "mine", "--language", "python"], place);
  expect(stdout).toMatch(/botladder play \S+pack bot\.py boss:wood-3 --league wood-3/);
  const read = (name) => fs.readFileSync(path.join(place.folder, "mine", name), "utf8");
  expect(read("bot.py")).toContain("seed = int(input())");
  expect(read("rules-wood-3.md")).toContain("Say a digit.");
});

test.each([
  ["a mistake in game.json", { game: { seats: "2" } }, 2, /^error: \.\/pack: game\.json: "seats"/],
  ["too few bots", { game: { seats: [3, 4] } }, 2, /^error: digits takes 3 or 4 bots, not 2\./],
  [
    "a referee's debug line",
    { edits: [["const all", 'console.error("\\x1b[2Jhm"); console.log("here"); const all']] },
    1,
    /^error: .*The referee printed a line that is not JSON.*Line 1 of its stdout: here.*hm/s,
  ],
])("%s gives one message", async (_what, changes, status, message) => {
  const ended = await play(["./pack", "2.py", "4.py", "-n4", "--json"], workplace(changes));
  expect(ended).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
  expect(ended.stderr.match(/error:/g)).toHaveLength(1);
  expect(ended.stderr).not.toContain("\x1b");
});
