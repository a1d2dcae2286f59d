import fs from "node:fs";
import {
  button,
  expect,
  firstMatch,
  GAME,
  scrubber,
  signInAsNew,
  submitPython,
  test,
  visit,
} from "./site";

test.use({ playing: GAME });

const STORED = `src/games/${GAME}/fixtures/stored.replay.json`;
const CRASHER =
  'import sys\ninput()\nprint("[PDATA] cunning = 9", file=sys.stderr)\nraise ValueError("my secret plan")\n';

const choice = (page) => page.getByRole("checkbox", { name: /stderr/ });

async function downloadReplay(page) {
  const downloading = page.waitForEvent("download");
  await button(page, "Download the replay").click();
  const saved = await (await downloading).path();
  return { saved, text: fs.readFileSync(saved, "utf8") };
}

async function openFile(page, { saved }) {
  await visit(page, "/replay");
  await page.getByLabel("Choose a file").setInputFiles(saved);
  await expect(scrubber(page)).toBeVisible();
}

test("a downloaded replay holds stderr only if that is asked for", async ({ page, server }) => {
  await signInAsNew(page, server, "Schemer");
  await submitPython(page, CRASHER);
  await visit(page, await firstMatch(page));
  await expect(page.getByLabel("The end of its stderr")).toContainText("my secret plan");

  const plain = await downloadReplay(page);
  expect(plain.text).not.toMatch(/my secret plan|Traceback|"stderr"|cunning/);
  await expect(choice(page)).toHaveAccessibleName(/^Include the stderr of Schemer\./);
  await choice(page).check();
  const whole = await downloadReplay(page);
  expect(whole.text).toContain("my secret plan");
  expect(whole.text).toContain('"values":[{"key":"cunning","points":[[1,9]]}]');

  await openFile(page, whole);
  expect((await downloadReplay(page)).text).not.toContain("my secret plan");

  await openFile(page, plain);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Schemer");
  await expect(choice(page)).toHaveCount(0);
  await expect(button(page, "Values")).toHaveCount(0);
});

test("the choice names every bot whose stderr the replay holds", async ({ page }, testInfo) => {
  const saved = testInfo.outputPath("both.json");
  const players = ["Ada", "Bob"].map((name) => ({ name, stderr: [{ turn: 1, text: "hm" }] }));
  fs.writeFileSync(
    saved,
    JSON.stringify({ ...JSON.parse(fs.readFileSync(STORED, "utf8")), players }),
  );
  await openFile(page, { saved });
  expect(JSON.parse((await downloadReplay(page)).text).players).toEqual([
    { name: "Ada" },
    { name: "Bob" },
  ]);
  await expect(choice(page)).toHaveAccessibleName(/^Include the stderr of Ada and Bob\./);
});
