import { expect, test } from "vitest";
import { TEMPLATE_LANGUAGES } from "@/catalogue/template/languages";
import { run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { checkPack, matching } from "./checked-packs";

const STATEMENT = { "statement.md": "Say a digit." };
const NO_STARTERS = /no stub\.txt/;

test.for(TEMPLATE_LANGUAGES)("the %s template passes with no warning", async (language) => {
  const folder = folderWith();
  await run(["game", "init", folder, "--language", language]);
  const { status, stdout } = await run(["game", "check", folder]);
  expect(stdout).toMatch(/4 seats +\d+ matches.*within chance/);
  expect(stdout).toContain("The pack is sound: 0 problems and 0 warnings");
  expect(status).toBe(0);
});

test("a referee that hangs ends the check", async () => {
  expect(await checkPack({ edits: [["const isDigit", "for (;;);\nconst isDigit"]] })).toMatchObject(
    {
      matches: 0,
      problems: matching(/sent no message for 10 seconds/),
    },
  );
});

test("a referee that forgets faults is told so once", async () => {
  const { problems } = await checkPack({ edits: [["lines?.[0]", "lines[0]"]] });
  expect(problems).toEqual(matching(/seat 0: a bot that crashes.*TypeError/s));
});

test("seat bias, a winning crash and unremarked nonsense are only warnings", async () => {
  const edits = [["{ invalid, end: { scores } }", "{ end: { scores: all } }"]];
  expect(await checkPack({ edits, files: STATEMENT })).toMatchObject({
    status: 0,
    warnings: matching(NO_STARTERS, /won by a bot that crashes/, /No nonsense/, /With 2 seats/),
    seatBias: { tables: [{ seats: 2, shares: [0, 1], isBiased: true }] },
  });
});

test("a bot's own dice are not blamed on the referee", async () => {
  const dice = "readline(); console.log(Math.floor(10 * Math.random()));";
  const { problems, passed } = await checkPack({ files: { "bots/dice.js": dice } });
  expect(problems).toEqual([]);
  expect(passed).toContainEqual(expect.stringContaining("give the same match"));
});

test("a placeholder that is called invalid is one warning", async () => {
  const files = { ...STATEMENT, "stub.txt": "read seed:long\nwrite WAIT" };
  // The check's own stand-in prints 1, so no bot is left to measure with.
  const edits = [["[0-9]", "[2-9]"]];
  expect(await checkPack({ edits, files })).toMatchObject({
    status: 0,
    warnings: matching(/placeholder.*Expected a digit/s, /Seat bias was not measured/),
  });
});

test("a stub that reads too much is one problem", async () => {
  const files = { "stub.txt": "read seed:long\nread more:int\nwrite 1" };
  const { problems } = await checkPack({ files });
  expect(problems).toEqual(matching(/^The stub's starter fails in .*Python.*ran out of time/s));
});
