import { expect, test } from "vitest";
import { headline, prepareMatch, sceneAt, scoreAt } from "@/components/viewer/prepared-match";
import { readReplayFile } from "@/engine/replay-file";
import { recordedReplay } from "../support/recorded-replay";

const read = (replay) => readReplayFile(new Blob([JSON.stringify(replay)]), []);
const watch = async (replay) => prepareMatch((await read(replay)).value);

const FLOOR = { kind: "rect", x: 0, y: 0, width: 10, height: 10, tooltip: "the floor" };
const runner = (x) => ({ kind: "circle", id: 1, x, y: 5, radius: 1, tooltip: "$1\nrunning" });
const draw = (shapes, background) => ({ draw: { width: 10, height: 10, shapes, background } });

function tooltipInMiddle(match, turn, progress = 1) {
  const { view } = match.game;
  const scene = { ...sceneAt(match, turn, null), progress };
  return view.inspect(scene, { x: view.width / 2, y: view.height / 2 });
}

test("a record opens with no game, and gives each turn's inputs and log", async () => {
  const match = await watch(recordedReplay([{}, { log: "$1 passes $0" }, {}]));
  expect(match.prompts[1][1]).toEqual({ seat: 1, input: "input of 1\n", answerLines: 1 });
  const logs = [0, 1, 2].map((turn) => match.game.view.describe(sceneAt(match, turn, null)));
  expect(logs).toEqual(["", "Bo passes Ada", ""]);
  expect(match.hasPicture).toBe(false);
});

test("scores stay until new ones come, and the result's are the last", async () => {
  const match = await watch(recordedReplay([{}, { scores: [5, 7] }, {}, {}]));
  expect([0, 1, 2, 3].map((turn) => scoreAt(match, turn, 1))).toEqual([null, 7, 7, 1]);
});

test("an event gets its seat's name, unless it names a player itself", async () => {
  const events = [
    { seat: 0, text: "jumps" },
    { seat: 0, text: "$1 trips $0" },
  ];
  const { moments } = await watch(recordedReplay([{}, { events }]));
  expect(moments.map(({ text }) => text)).toEqual(["Ada jumps", "Bo trips Ada"]);
});

test("a picture and a background each stay until another is sent", async () => {
  const steps = [{}, draw([runner(5)], [FLOOR]), {}, draw([]), draw([], [])];
  const match = await watch(recordedReplay(steps));
  expect(steps.map((_, turn) => tooltipInMiddle(match, turn)[0])).toEqual([
    undefined,
    "Bo",
    "Bo",
    "the floor",
    undefined,
  ]);
});

test("a tooltip goes with its shape as it glides", async () => {
  const match = await watch(recordedReplay([draw([runner(1)]), draw([runner(9)])]));
  const seen = [0, 0.5, 1].map((progress) => tooltipInMiddle(match, 1, progress));
  expect(seen).toEqual([[], ["Bo", "running"], []]);
});

test("images are asked for only in the pack's own folder", async () => {
  const sources = ["a b.png", "images/a b.png", "../x.png", "/x.png", "https://example.test/x.png"];
  const images = sources.map((src) => ({ ...FLOOR, kind: "image", src }));
  const { game } = await watch(recordedReplay([draw(images), {}]));
  expect(game.view.imageUrls).toEqual([`/api/packs/${"0".repeat(64)}/images/a%20b.png`]);
});

test.each([
  [[1], "Ada finished"],
  [[1, 1], "Draw"],
  [[2, 1, 3], "Bo wins"],
  [[1, 3, 1], "Ada and Cy share first place"],
  [[1, 1, 1], "All 3 share first place"],
  [[1, 1, 1, 1, 5], "4 bots share first place"],
])("the ranks %j are told as: %s", async (ranks, words) => {
  const replay = recordedReplay([{}, {}], ["Ada", "Bo", "Cy", "Di", "Ed"].slice(0, ranks.length));
  replay.result.ranks = ranks;
  expect(headline(await watch(replay))).toBe(words);
});

test.each([
  ["no steps", recordedReplay([])],
  ["nine seats", recordedReplay([{}, {}], [..."abcdefghi"])],
  ["too few scores", recordedReplay([{}, { scores: [1] }])],
  ["an event of a third seat", recordedReplay([{}, { events: [{ seat: 2, text: "" }] }])],
  ["a question to a third seat", recordedReplay([{ ask: [{ seat: 2, input: "", lines: 1 }] }, {}])],
  ["a shape of no kind", recordedReplay([draw([{}]), {}])],
  ["a missing turn", { ...recordedReplay([{}, {}, {}]), turns: recordedReplay([{}, {}]).turns }],
])("a record with %s is refused as damaged", async (_flaw, replay) => {
  expect((await read(replay)).message).toMatch(/^This replay is damaged\./);
});
