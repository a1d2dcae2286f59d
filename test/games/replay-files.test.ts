import fs from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readReplayFile } from "@/engine/replay-file";
import { GAMES } from "@/games";

const storedText = (id) => fs.readFileSync(`src/games/${id}/fixtures/stored.replay.json`, "utf8");
const read = (text) => readReplayFile(new Blob([text]), GAMES);

function edited(id, edit) {
  const replay = JSON.parse(storedText(id));
  edit(replay);
  return JSON.stringify(replay);
}
const tronWith = (fields) => edited("tron", (replay) => Object.assign(replay, fields));

test.each(GAMES)("a replay of $name opens, with a byte order mark too", async ({ id }) => {
  const { value } = await read(`\uFEFF${storedText(id)}\r\n`);
  expect(value.game.id).toBe(id);
  expect(value.frames).toHaveLength(value.replay.turns.length + 1);
});

test.each([
  ["an empty file", " \n", "is empty"],
  ["a bot's source", "print(1)", "not a replay"],
  ["other JSON", "[null]", "JSON, but not a replay"],
  ["a file that is cut short", storedText("tron").slice(0, -20), "cut short"],
  ["a file over the limit", " ".repeat(16 * 2 ** 20 + 1), "over 16 MB"],
  ["a newer format, whatever its shape", '{"format":2}', "newer version"],
  ["newer rules", tronWith({ rulesVersion: 99 }), "newer version"],
  ["rules that never were", tronWith({ rulesVersion: 0 }), "no version 0"],
  ["an unknown game", tronWith({ game: "go\n" }), 'game "go\\n", and those here are crystal-rush'],
  ["a missing field", tronWith({ result: undefined }), '"result" is missing'],
  ["a million flaws", tronWith({ turns: Array(1e6).fill(0) }), '"turns" is missing or malformed'],
  ["a seed that is no number", tronWith({ seed: "x" }), "A seed is a whole number"],
  ["more walls than cells", tronWith({ options: { walls: 1e6 } }), "from 0 to 5000"],
  ["an unknown option", tronWith({ options: { constructor: 1 } }), "Unknown option"],
  ["a bad wall layout", edited("hex-flood", (it) => (it.options.walls = "#")), "A layout has"],
  ["a seat too many", edited("tron", (it) => it.result.scores.push(0)), "takes 2 bots"],
  ["a player too few", tronWith({ players: [{ name: "Ada" }] }), "players do not match"],
  ["a lost last turn", edited("tron", (it) => it.turns.pop()), "not make a whole match"],
  ["a turn after the end", edited("tron", (it) => it.turns.push([])), "goes on after turn"],
  ["a missing answer", edited("tron", (it) => (it.turns[1][0] = null)), "answers of turn 2"],
  ["a changed result", edited("tron", (it) => it.result.scores[0]++), "not lead to its result"],
])("%s is refused with its cause", async (_case, text, cause) => {
  expect((await read(text)).message).toContain(cause);
});

/** Every place in a JSON value, as its parent and its key. */
function placesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

test.each(GAMES)("with any one value changed, $name opens or gives one line", async ({ id }) => {
  const property = fc.asyncProperty(fc.nat(), fc.jsonValue(), async (place, value) => {
    const text = edited(id, (replay) => {
      const places = placesIn(replay);
      const [parent, key] = places[place % places.length];
      parent[key] = value;
    });
    const reading = await read(text);
    if (reading.ok) expect(reading.value.outcome.ranks).toEqual(reading.value.replay.result.ranks);
    else expect(reading.message).toMatch(/^This .{5,400}$/);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
