import { describe, expect, test } from "vitest";
import { packFromPath, packFromUpload } from "@/catalogue/packs/reading";
import { bossOf, excerptsOf, leagueRules, leaguesOfGame, statementFor } from "@/engine";
import { MAX_PACK_BYTES } from "@/runner/reading/limits";
import { folderWith } from "../support/folder-with";
import { digitsPack, saying } from "../support/packs";
import { tarByCommand } from "../support/tars";
import { zipOf } from "../support/zips";
import { kitOf, readPack } from "./playing";

const BOSS = { "bots/greedy.py": saying(5) };
const upload = async (files) => packFromUpload({ name: "pack.zip", bytes: await zipOf(files) });

describe("game.json", () => {
  test("needs only an id, seats and a referee", async () => {
    const kit = await kitOf(digitsPack());
    expect(kit).toMatchObject({ id: "digits", name: "digits", seats: [2], houseBots: [] });
    expect(leaguesOfGame(kit)).toEqual(["bronze"]);
    expect(leagueRules(kit, "bronze").limits).toEqual({
      firstAnswerMs: 1000,
      answerMs: 50,
      memoryMb: 768,
    });
  });

  test("a league keeps the options and limits that it leaves out, and new ones are news", async () => {
    const leagues = [
      { id: "wood-4", boss: "bots/greedy.py", options: { most: 3 }, limits: { answerMs: 70 } },
      { id: "wood-1", boss: "bots\\greedy.py" },
      { id: "silver", options: { most: 5 } },
    ];
    const kit = await kitOf(digitsPack({ game: { leagues }, files: BOSS }));
    expect(leaguesOfGame(kit)).toEqual(["wood-4", "wood-1", "silver"]);
    expect(bossOf(kit, "wood-1")).toBe("greedy");
    expect(kit.leagues["wood-1"]).toMatchObject({ options: { most: 3 }, news: undefined });
    expect(kit.leagues.silver).toMatchObject({
      limits: { answerMs: 70 },
      news: expect.stringContaining("rules change"),
    });
  });

  test.each([
    ["a byte order mark", (text) => `\ufeff${text}`],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ])("%s is no mistake, in it or in any other text", async (_what, saved) => {
    const texts = {
      "game.json": '{\n"id": "digits",\n"seats": [2],\n"referee": "referee.js"\n}\n',
      "statement.md": "Café\n<!-- leagues: bronze -->\nMore\n<!-- end -->\n",
      "stub.txt": "gameloop\nread seed:long\nwrite 1\n",
    };
    const files = Object.entries(texts).map(([name, text]) => [name, saved(text)]);
    const [odd, plain] = [Object.fromEntries(files), texts].map((each) =>
      kitOf(digitsPack({ files: each })),
    );
    expect(statementFor((await odd).statement(), "bronze").map(({ markdown }) => markdown)).toEqual(
      ["Café\n", "More\n"],
    );
    expect((await odd).starter("python")).toBe((await plain).starter("python"));
  });

  test.each([
    [{ id: "Last Pebble" }, /"id" must be up to 40 small letters/],
    [{ seats: undefined }, /"seats".*from 1 to 8/],
    [{ seats: [2, 9] }, /"seats\[1\]".*from 1 to 8/],
    [{ seat: [2] }, /unknown field "seat"\. The fields are: id, name, .*seats/],
    [{ referee: "judge.js" }, /"referee" names "judge\.js", which is not.*It has: referee\.js/],
    [{ referee: "../referee.js" }, /"referee" names "\.\.\/referee\.js", which is not/],
    [{ name: "two\nlines" }, /"name" must be one line/],
    [{ limits: { answerMs: 0 } }, /"limits\.answerMs".*1/],
    [{ leagues: [{ id: "iron" }] }, /"leagues\[0\]\.id".*wood-4.*legend/],
    [{ leagues: [{ id: "gold" }, { id: "bronze" }] }, /"leagues" must rise/],
    [{ leagues: [{ id: "bronze", boss: "bots/x.py" }] }, /"leagues\[0\]\.boss" names/],
    [{ leagues: [{ id: "bronze", level: 2 }] }, /"leagues\[0\]\.level" is only for a CodinGame/],
    [{ leagues: [{ id: "bronze", options: { a: [1] } }] }, /options\.a" must be a number, text/],
    [{ bots: { gredy: {} } }, /"bots".*"gredy".*greedy/],
  ])("the mistake %j is named, with what is valid", async (game, message) => {
    const { ok, message: given } = await readPack(digitsPack({ game, files: BOSS }));
    expect([ok, given]).toEqual([false, expect.stringMatching(message)]);
    expect(given).toMatch(/^game\.json: /);
  });
});

test.each([
  [{ "game.json": '{\n"id": "a",\n}' }, /^game\.json is not valid JSON: .* on line 3\.$/],
  [{ "stub.txt": "read n:integer\n" }, /^stub\.txt: .*line 1/i],
  [{ "statement.fr.md": "<!-- leagues: iron -->\n<!-- end -->" }, /fr\.md, line 1: .*"iron"/],
  [{ "statement.md": "A\n<!-- leagues: bronze -->\n" }, /line 2: This part has no <!-- end/],
  [{ "statement.md": "x".repeat(2 ** 18 + 1) }, /"statement\.md" is over the limit/],
  [{ "images/map.svg": "<svg/>" }, /"images\/map\.svg" can't be shown/],
])("a mistake in another file names that file (%#)", async (files, message) => {
  expect((await readPack(digitsPack({ files }))).message).toMatch(message);
});

test("a fence may be typed loosely, and a league above the last reads that one's rules", async () => {
  const leagues = ["wood-3", "wood-2", "wood-1"].map((id) => ({ id, boss: "bots/greedy.py" }));
  const statement =
    "<!--leagues : wood-3,wood-2-->  \nOld\n <!--end--> \n<!-- leagues:  wood-1 -->\t\nNew\n<!-- end -->";
  const kit = await kitOf(
    digitsPack({ game: { leagues }, files: { ...BOSS, "statement.md": statement } }),
  );
  expect(
    leaguesOfGame(kit).map((league) => statementFor(kit.statement(), league, "", "wood-3")),
  ).toEqual([
    [{ markdown: "Old\n", isNew: false }],
    [{ markdown: "Old\n", isNew: false }],
    [{ markdown: "New\n", isNew: true }],
    [{ markdown: "New\n", isNew: false }],
  ]);
});

test("a starter of the pack's own wins over the stub's, and a statement falls back to English", async () => {
  const files = {
    "stub.txt": "gameloop\nread seed:long\nwrite 7\n",
    "starters/mine.py": "# mine\n",
    "statement.md": "![map](images/map.png)",
    "statement.fr.md": "Bonjour",
  };
  const kit = await kitOf(digitsPack({ files }));
  expect(kit.starter("python")).toBe("# mine\n");
  expect(kit.starter("c")).toContain("7");
  expect(kit.statement("fr")).toBe("Bonjour");
  expect(kit.statement("es")).toBe(`![map](/api/packs/${kit.files.hash}/images/map.png)`);
  expect(kit.locales()).toEqual(["en", "fr"]);
});

test("a translation's news is an excerpt, and no part of any league's rules", async () => {
  const files = { "statement.fr.md": "Bonjour\n<!--news:bronze-->\nDu neuf\n<!-- end -->\n" };
  const french = (await kitOf(digitsPack({ files }))).statement("fr");
  expect(excerptsOf(french)).toEqual([{ kind: "news", name: "bronze", text: "Du neuf\n" }]);
  expect(statementFor(french, "bronze")).toEqual([{ markdown: "Bonjour\n", isNew: false }]);
});

describe("an archive", () => {
  test("is the same pack as its folder, with or without a folder around it", async () => {
    const files = digitsPack({ files: BOSS });
    const wrapped = Object.entries(files).map(([name, text]) => [`my game/${name}`, text]);
    const readings = [
      await packFromPath(folderWith({ ...files, ".git/HEAD": "ref" })),
      await upload(files),
      await upload({ ...Object.fromEntries(wrapped), "__MACOSX/._game.json": "x" }),
      await packFromUpload({ name: "pack.tgz", bytes: tarByCommand(folderWith(files), "-z", ".") }),
    ];
    expect(new Set(readings.map(({ value }) => value.files.hash)).size).toBe(1);
  });

  test("keeps what is litter only in a bot, since a pack is named by its content", async () => {
    const files = digitsPack({ files: { "tools/CMakeCache.txt": "x" } });
    for (const { value } of [await upload(files), await packFromPath(folderWith(files))]) {
      expect(value.files.paths).toContain("tools/CMakeCache.txt");
    }
  });

  test.each([
    ["a link", { "notes.txt": { linkTo: "/etc/passwd" } }, /link/],
    ["too much once unpacked", { "big.bin": Buffer.alloc(MAX_PACK_BYTES + 1) }, /64 MB/],
  ])("with %s is refused", async (_what, files, message) => {
    expect((await upload(digitsPack({ files }))).message).toMatch(message);
  });

  test("with a path that leads out of it is refused", async () => {
    const sound = await zipOf(digitsPack({ files: { "aa/x.txt": "x" } }));
    const bytes = Buffer.from(sound.toString("latin1").replaceAll("aa/x", "../x"), "latin1");
    expect((await packFromUpload({ name: "a.zip", bytes })).message).toContain("../x.txt");
  });

  test("of a bot, and a file that is no zip, each say what a pack is", async () => {
    expect((await upload({ "bot.py": "print(1)" })).message).toMatch(/It has no game\.json/);
    const text = { name: "referee.py", bytes: Buffer.from("print(1)") };
    expect((await packFromUpload(text)).message).toMatch(
      /folder, zip or tar, or a CodinGame \.jar/,
    );
  });
});
