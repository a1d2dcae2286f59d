import { expect, test } from "vitest";
import { run } from "../support/botladder-command";
import { checkPack, matching } from "./checked-packs";

test("a pack that can't be read is a problem, in JSON and in text", async () => {
  expect(await checkPack({ game: { seats: [9] } })).toMatchObject({
    status: 1,
    ok: false,
    problems: matching(/game\.json: "seats\[0\]"/),
    warnings: [],
    seatBias: null,
  });
  const { status, stdout } = await run(["game", "check", "./nowhere"]);
  expect(status).toBe(1);
  expect(stdout).toContain('problem  There is no pack or jar "./nowhere".');
});

test("a broken referee ends the check at its first match", async () => {
  const edits = [["const all", 'console.log("here");\nconst all']];
  expect(await checkPack({ edits })).toMatchObject({
    status: 1,
    matches: 0,
    problems: matching(/printed a line that is not JSON.*\n.*: here/),
  });
});

test("an input with no line feed ends the check, and a league with no way up is told", async () => {
  const game = { leagues: [{ id: "wood-1" }, { id: "bronze" }] };
  expect(await checkPack({ game, edits: [['seed + "\\n"', '"4 2"']] })).toMatchObject({
    status: 1,
    problems: matching(/On turn 1, the input of seat 0 ends with "4 2" and no "\\n"/),
    warnings: matching(/no statement\.md/, /^Wood 1 has no boss/),
  });
});

test("a solo pack with nothing but a referee is sound", async () => {
  expect(await checkPack({ game: { seats: [1] } })).toMatchObject({
    status: 0,
    ok: true,
    warnings: matching(/no statement\.md/, /no stub\.txt/),
    seats: [1],
    seatBias: null,
  });
});

test("each cause is told once", async () => {
  const report = await checkPack({
    game: { leagues: [{ id: "wood-1", boss: "bots/boss.js" }, { id: "bronze" }] },
    edits: [
      ["input: seed", "input: Math.random()"],
      ["lines?.[0]", "lines ? BigInt(lines[0]) : lines"],
      ["shapes: []", 'shapes: [{ kind: "blob" }, { kind: "image", src: "a.png", ...BOX }]'],
      ["const all", "const BOX = { x: 0, y: 0, width: 1, height: 1 };\nconst all"],
    ],
    files: {
      "bots/boss.js": 'throw new Error("no plan");',
      "starters/starter.js": "const = 1;",
      "statement.md": "![](images/the%20map.png) ![](images/b.png)",
      "images/the map.png": "",
    },
  });
  expect(report).toMatchObject({
    status: 1,
    problems: matching(
      /^The boss boss crashed on turn 1 in Wood 1.*no plan/s,
      /^starter:javascript does not build/,
      /^A seed does not repeat.*a different "ask" at the start/,
      /seat 0: a bot that prints stray words.*Cannot convert/s,
    ),
    warnings: matching(
      /^statement\.md shows "images\/b\.png", which/,
      /can't be shown/,
      /draws "images\/a\.png", which/,
    ),
  });
});
