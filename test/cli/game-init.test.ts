import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { newPack } from "@/catalogue/template";
import { jsonLines, play, run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";

const IMPROVED = path.join(import.meta.dirname, "../support/nearest-flower.py");

test("both editions play the same match, in which the others play on after faults", async () => {
  const folder = folderWith({
    "crash.js": "process.exit(1);",
    "astray.js": 'console.log("MOVE 15 0\\n".repeat(3));',
  });
  const replays = [];
  for (const language of ["python", "javascript"]) {
    await run(["game", "init", language, "--language", language], { folder });
    const bots = ["crash.js", "forager", "astray.js", "bumble"];
    await play([language, ...bots, "--seed", "-77", "--replay", "match.json"], { folder });
    replays.push(JSON.parse(fs.readFileSync(path.join(folder, "match.json"), "utf8")));
  }
  const [{ record, result, turns }, other] = replays;
  expect(other.record.steps).toEqual(record.steps);
  expect(record.drawingFlaw).toBeUndefined();
  expect(turns).toHaveLength(40);
  expect(result.faults.map((fault) => fault?.kind)).toEqual([
    "crash",
    undefined,
    "invalid",
    undefined,
  ]);
  expect(result.ranks).toEqual([3, 1, 3, 2]);
});

test("the starter is legal and loses to the boss, and the hint beats the boss", async () => {
  const folder = folderWith();
  const { stdout } = await run(["game", "init", "bee race"], { folder });
  expect(stdout).toContain("botladder game check 'bee race'");
  const bots = [IMPROVED, "boss:wood-1", "starter:python"];
  const flags = ["--league", "wood-1", "--seed", "1", "--json"];
  const [match] = jsonLines(await play(["bee race", ...bots, ...flags], { folder }));
  expect(match).toMatchObject({ ranks: [1, 2, 3], faults: [null, null, null] });
});

test.each([
  ["bee_race", "bee-race", "Bee Race"],
  ["Ruée vers l'or", "ruee-vers-l-or", "Ruée Vers L'or"],
  ["tron", "my-tron", "My Tron"],
  ["蜜蜂", "honey-run", "蜜蜂"],
  ['"$&', "honey-run", "Honey Run"],
  ["x".repeat(61), "honey-run", "Honey Run"],
])("the folder %s names its game", (folder, id, name) => {
  const { text } = newPack(folder, "python").files.find((file) => file.path === "game.json");
  expect(JSON.parse(text)).toMatchObject({ id, name });
});

test("a folder that is not empty, or a file, is refused and left alone", async () => {
  const folder = folderWith({ "game.json": "mine" });
  for (const [place, cause] of [
    [".", "is not empty"],
    ["game.json", "is a file"],
  ]) {
    const refusal = { status: 1, stderr: expect.stringContaining(cause) };
    expect(await run(["game", "init", place], { folder })).toMatchObject(refusal);
  }
  expect(fs.readdirSync(folder)).toEqual(["game.json"]);
  expect(fs.readFileSync(path.join(folder, "game.json"), "utf8")).toBe("mine");
});
