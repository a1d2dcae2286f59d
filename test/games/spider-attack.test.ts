import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { playJson } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";

const spellsOf = ({ turns }, seat) =>
  new Set(turns.flatMap((turn) => turn[seat].lines.join().match(/(?<=SPELL )\w+/g) ?? []));

// Bronze shows that this opponent and seed tempt it to cast what the other leagues lack.
test.each([
  ["wood-2", []],
  ["wood-1", ["WIND"]],
  ["bronze", ["WIND", "CONTROL"]],
])("trident casts no spell that %s lacks, but does cast %j", async (league, spells) => {
  const file = path.join(folderWith(), "match.json");
  const flags = ["--league", league, "--seed", 5, "--no-timeout", "--replay", file];
  const [result] = await playJson(["spider-attack", "trident", "dozy", ...flags]);
  expect(spellsOf(JSON.parse(fs.readFileSync(file, "utf8")), 0)).toEqual(new Set(spells));
  expect(result).toMatchObject({ faults: [null, null], ranks: [1, 2] });
});
