import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { recordedReplay } from "../support/recorded-replay";
import { expect, scrubber, watchedTest } from "./site";

const COMMAND = path.join(import.meta.dirname, "../../dist/cli.js");
const MARKUP = "<b>bold</b><img src=x>";
const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];

const test = watchedTest.extend({
  /** Opens a replay with `botladder view`. */
  view: async ({ page }, use, testInfo) => {
    const ending = new AbortController();
    await use(async (replay) => {
      const file = testInfo.outputPath("match.json");
      fs.writeFileSync(file, JSON.stringify(replay));
      const command = spawn(process.execPath, [COMMAND, "view", file, "--no-open"]);
      ending.signal.addEventListener("abort", () => command.kill());
      await page.goto(/http:\S+/.exec(await once(command.stdout, "data"))[0]);
      await expect(scrubber(page)).toHaveValue("0");
    });
    ending.abort();
  },
});

function picture(x, background) {
  const tooltip = `$7 ${MARKUP}`;
  const runner = { kind: "circle", id: "runner", x, y: 5, radius: 1, fill: "#f00", tooltip };
  return { width: 10, height: 10, shapes: [runner], background };
}

const colourInMiddle = (canvas) => {
  const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
  return [...data.slice(0, 3)];
};

test("a pack's replay is drawn without its pack, and its words stay text", async ({
  page,
  view,
}) => {
  const background = [{ kind: "rect", x: 0, y: 0, width: 10, height: 10, fill: "#00f" }];
  const steps = [
    { draw: picture(1, background) },
    { draw: picture(5), log: `$0 ${MARKUP}`, events: [{ seat: 1, text: MARKUP }] },
    { draw: picture(9) },
  ];
  await view(recordedReplay(steps, NAMES));
  const board = page.getByRole("img", { name: "The Race board" });
  await expect(page.getByRole("list", { name: "Scores" }).getByRole("listitem")).toHaveText(NAMES);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Hal winsAda gave up.");

  await page.keyboard.press("ArrowRight");
  await expect.poll(() => board.evaluate(colourInMiddle)).toEqual([255, 0, 0]);
  await board.hover();
  await expect(page.getByRole("tooltip")).toHaveText(`Hal ${MARKUP}`);
  await expect(page.getByRole("region", { name: "The referee's log" })).toContainText(
    `Ada ${MARKUP}`,
  );
  await expect(page.getByRole("list", { name: "Events" })).toContainText(`Bo ${MARKUP}`);

  await page.keyboard.press("ArrowRight");
  await expect.poll(() => board.evaluate(colourInMiddle)).toEqual([0, 0, 255]);
});

test("with no drawing, the board shows a turn's log, inputs and answers", async ({
  page,
  view,
}) => {
  await view(recordedReplay([{}, { log: `$1 ${MARKUP}` }]));
  await page.keyboard.press("End");
  const board = page.getByRole("region", { name: "The Race board" });
  await expect(board).toContainText(`Bo ${MARKUP}`);
  await expect(board.getByRole("definition")).toHaveText([
    "input of 0",
    "answer of 0",
    "input of 1",
    "answer of 1",
  ]);
});
