import { describe, expect, test } from "vitest";
import { botOf, copiesOf, renamed, SAMPLES, starterOf, tableOf } from "../similarity/class";
import { run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { digitsPack } from "../support/packs";
import { zipOf } from "../support/zips";

const { python } = SAMPLES;
const [ADA, BOB] = [botOf(python, "ada"), botOf(python, "bob")];

/** With no PATH, there is no compiler and no sandbox. */
const similar = (files, args) =>
  run(["similar", ...args], { folder: folderWith(files), env: { PATH: "" } });

async function pairsOf(files, args = Object.keys(files)) {
  const { status, stdout, stderr } = await similar(files, [...args, "--json"]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout).pairs;
}

const scores = (pairs) => pairs.map(({ similarity }) => similarity);

describe("botladder similar", () => {
  test("in six languages, every disguised copy ranks above every unrelated pair", async () => {
    const files = {};
    for (const sample of Object.values(SAMPLES)) {
      const { extension } = sample;
      for (const [disguise, text] of Object.entries({
        original: botOf(sample, "ada"),
        ...copiesOf(sample),
      })) {
        files[`ada-${disguise}.${extension}`] = text;
      }
      files[`bob-original.${extension}`] = botOf(sample, "bob");
      files[`cy-starter.${extension}`] = starterOf(extension);
      files[`di-starter.${extension}`] = renamed(starterOf(extension));
    }
    const pairs = await pairsOf(files);
    const authorOf = (name) => name.split("-")[0];
    const isSameAuthor = ({ a, b }) => authorOf(a) === authorOf(b);
    const copies = pairs.filter(
      (pair) => isSameAuthor(pair) && pair.a.split(".")[1] === pair.b.split(".")[1],
    );

    expect(pairs).toHaveLength((54 * 53) / 2);
    expect(scores(pairs)).toEqual(scores(pairs).toSorted((a, b) => b - a));
    expect(copies).toHaveLength(6 * 15);
    expect(Math.min(...scores(copies))).toBeGreaterThan(0.7);
    expect(Math.max(...scores(pairs.filter((pair) => !isSameAuthor(pair))))).toBeLessThan(0.1);
  });

  test("reads files, folders and zips, and names each as it was typed", async () => {
    const [head, tail] = ADA.split(/(?=^me = )/m);
    const files = {
      "ada.txt": ADA,
      "split/main.py": `from parts import *\n${tail}`,
      "split/parts.py": head,
      "split/notes.md": BOB,
      "bob.zip": await zipOf({ "bot/main.py": BOB }),
    };
    expect(await pairsOf(files, ["bob.zip", "python:ada.txt", "./split/"])).toEqual([
      { a: "python:ada.txt", b: "./split/", similarity: expect.closeTo(1, 1) },
      { a: "bob.zip", b: "python:ada.txt", similarity: expect.closeTo(0, 1) },
      { a: "bob.zip", b: "./split/", similarity: expect.closeTo(0, 1) },
    ]);
  });

  test("a table of 1 MB neither hides a copy nor makes one", async () => {
    const withTable = (text, seed) => `TABLE = ${tableOf(seed)}\n${text}`;
    const files = { "a.py": withTable(ADA, 1), "b.py": withTable(BOB, 2), "c.py": renamed(ADA) };
    const [first, second] = await pairsOf(files);
    expect(first).toEqual({ a: "a.py", b: "c.py", similarity: expect.closeTo(1, 1) });
    expect(second.similarity).toBeLessThan(0.1);
  });

  test("a pack's starter and the code in its statement are left out", async () => {
    const pack = digitsPack();
    pack["starters/starter.py"] = ADA;
    pack["statement.md"] += `\n\`\`\`python\n${python.bob.functions}\n\`\`\`\n`;
    const files = Object.fromEntries(
      Object.entries(pack).map(([name, text]) => [`pack/${name}`, text]),
    );
    const bot = `${python.bob.functions}\n${ADA}`;
    Object.assign(files, { "a.py": bot, "b.py": renamed(bot) });
    expect(scores(await pairsOf(files, ["a.py", "b.py", "--game", "./pack"]))).toEqual([0]);
    expect(scores(await pairsOf(files, ["a.py", "b.py"]))).toEqual([1]);
  });

  test("prints a table, and on request the code side by side", async () => {
    const files = {
      "ada.py": ADA,
      "bob.py": BOB,
      "eve.py": renamed(ADA).replace("//= 2", "//= 2 # \x1b[2J"),
    };
    const { stdout } = await similar(files, [...Object.keys(files), "--top", "1", "--show"]);
    expect(stdout).toMatch(/3 bots, 3 pairs.*\n.*\n +100% +ada\.py +eve\.py\n\n/);
    expect(stdout).toContain("not a verdict");
    expect(stdout).toMatch(/def is_risky\(target, rival\): +│ +\d+ +def thing\d+\(/);
    expect(stdout).not.toContain("\x1b");
  });

  test.each([
    [["ada.py"], "Give from 2 to 1,000 bots, not 1."],
    [["ada.py", "gone.py"], 'There is no file or folder "gone.py"'],
    [["ada.py", "cmd:julia bot.jl"], "has no source to compare"],
    [["ada.py", "starter:python"], "with --game"],
    [["ada.py", "ada.py", "--game", "chess"], '"chess"'],
  ])("refuses %j", async (args, cause) => {
    const { status, stderr } = await similar({ "ada.py": ADA }, args);
    expect(stderr).toContain(cause);
    expect(status).toBe(2);
  });
});
