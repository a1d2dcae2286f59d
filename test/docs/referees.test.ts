import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { kitOf, playPack } from "../packs/playing";
import { saying } from "../support/packs";

function firstListing(page, language) {
  const text = fs.readFileSync(path.join(import.meta.dirname, "../../docs", page), "utf8");
  return text.split(`\`\`\`${language}\n`)[1].split("```")[0];
}

const FILES = {
  "game.json": firstListing("game-packs.md", "json"),
  "referee.py": firstListing("referees.md", "python"),
  "bots/greedy.py": saying(9),
};

test("the listed game.json is sound", async () => {
  expect((await kitOf(FILES)).leagues["wood-1"].gate).toEqual({ kind: "duel", boss: "greedy" });
});

test("the listed referee plays a match, with bots that are wrong or crash", async () => {
  const { replay } = await playPack(FILES, [saying(4), saying(12), "pass", saying(9)]);
  expect(replay.result).toMatchObject({
    scores: [4, -1, -1, 9],
    faults: [null, { kind: "invalid" }, { kind: "crash" }, null],
  });
});
