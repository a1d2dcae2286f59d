import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playThrough, statementFor } from "@/engine";
import { playScripted } from "../../../test/support/scripted";
import { hexFlood } from ".";
import { firstLegal } from "./fixtures/boards";
import { LAYOUTS } from "./walls/layouts";
import { parseLayout } from "./walls/parse";

const STATEMENT = readFileSync(new URL("statement.md", import.meta.url), "utf8");

function textFor(league) {
  return statementFor(STATEMENT, league)
    .map(({ markdown }) => markdown)
    .join("");
}

test.each([
  ["wood-2", []],
  ["wood-1", [hexFlood.leagues["wood-1"].options.walls]],
  ["bronze", [...LAYOUTS.keys()]],
])("the statement of %s draws exactly the layouts that the league uses", (league, names) => {
  const drawings = [...textFor(league).matchAll(/^### `(\w+)`\n\n```text\n([^`]+)\n```/gm)];
  expect(drawings.map(([, name, rows]) => [name, rows])).toEqual(
    names.map((name) => [name, parseLayout(LAYOUTS.get(name)).value]),
  );
});

test("the example turn comes from a real match, with the gains that it claims", async () => {
  const setup = { league: "wood-2", seed: "3" };
  const replay = await playScripted(hexFlood, [firstLegal, firstLegal], setup);
  const { prompts, frames } = playThrough(hexFlood, replay);
  expect(textFor("wood-2")).toContain(`\`\`\`text\n${prompts[6][0].input}\`\`\``);
  expect(Object.fromEntries(frames[6].gains[0])).toEqual({ 6: 3, 7: 6, 9: 2 });
});
