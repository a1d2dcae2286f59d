import fs from "node:fs";
import path from "node:path";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import Markdown from "react-markdown";
import remarkGfm from "remark-gfm";
import { describe, expect, test } from "vitest";
import { importGame } from "@/catalogue/codingame/import";
import { packFromFiles } from "@/catalogue/packs/reading";
import { statementFor } from "@/engine";
import { needLanguage } from "../runner/harness";
import { jsonLines, play, run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { addingBot, smallJar } from "../support/small-jar";
import { zipOf } from "../support/zips";

const INI = "title=Adding Up\nmin_players=2\nmax_players=3\ntype=multi\n";
const STUB = "gameloop\nread turn:int\nwrite ADD 1\n";

/** Enough to be imported, though not to be played. */
const HOLLOW_JAR = await zipOf({
  "com/codingame/gameengine/core/RefereeMain.class": "",
  "com/codingame/game/Referee.class": "",
});

function convert(config) {
  const files = Object.entries({ "config.ini": INI, "Boss.py": addingBot(1), ...config })
    .filter(([, content]) => content !== undefined)
    .map(([path, content]) => ({ path, content: Buffer.from(content) }));
  return importGame(HOLLOW_JAR, files, "untitled");
}

async function imported(config) {
  const { game, files, notes } = convert(config);
  const reading = await packFromFiles(files);
  expect(reading.message).toBeUndefined();
  return { game, notes, kit: reading.value };
}

/** A league's statement as HTML, made as the site makes it. */
function page(kit, league = "bronze", locale = "en") {
  const parts = statementFor(kit.statement(locale), league).map(({ markdown }) =>
    renderToStaticMarkup(createElement(Markdown, { remarkPlugins: [remarkGfm] }, markdown)),
  );
  return parts.join("").replaceAll("\n<", "<");
}

const pageOf = async (html, more = {}) =>
  page((await imported({ "statement_en.html": html, ...more })).kit);

describe("levels", () => {
  test.each([
    [1, ["bronze"]],
    [3, ["wood-2", "wood-1", "bronze"]],
    [6, ["wood-4", "wood-3", "wood-2", "wood-1", "bronze", "silver"]],
  ])("%i of them become these leagues: %s", (count, leagues) => {
    const { game } = convert({ [`level${count}/welcome_en.html`]: "" });
    expect(game.leagues).toMatchObject(leagues.map((id, index) => ({ id, level: index + 1 })));
  });

  test("one with no boss is left out, unless it is the last", async () => {
    const { game, notes } = await imported({ "level2/Boss.py": "hidden", "level3/Boss.py": "" });
    expect(game.leagues).toEqual([
      { id: "wood-1", level: 1, boss: "bots/wood-1-boss.py" },
      { id: "bronze", level: 3 },
    ]);
    expect(notes).toContain("Level 2 is left out: with no boss, nobody could move up from it.");
  });

  test("the seats are those that every level allows, and a BOM or CRLF is no mistake", () => {
    const { game } = convert({
      "config.ini": "\uFEFFtitle = Adding Up\r\nmin_players=2\r\nmax_players=8\r\n",
      "level1/config.ini": "max_players=4",
      "level2/config.ini": "min_players=3",
    });
    expect(game).toMatchObject({ id: "adding-up", name: "Adding Up", seats: [3, 4] });
  });

  test("a level's own boss, stub and welcome win over the folder's", async () => {
    const { kit } = await imported({
      "Boss.py": addingBot(9),
      "stub.txt": STUB,
      "level1/Boss.py3": addingBot(1),
      "level2/stub.txt": STUB.replace("ADD 1", "ADD 2"),
      "level2/welcome_en.html": '<h1>Hello</h1><p>You may <b>now</b>\nadd 2.</p><img src="a.png">',
    });
    const bossOf = (league) => kit.houseBot(kit.leagues[league].gate.boss).files[0].content;
    expect(Buffer.from(bossOf("wood-1")).toString()).toBe(addingBot(1));
    expect(Buffer.from(bossOf("bronze")).toString()).toBe(addingBot(9));
    expect(kit.starter("python", "wood-1")).toContain('"ADD 1"');
    expect(kit.starter("python", "bronze")).toContain('"ADD 2"');
    expect(kit.leagues.bronze.news).toBe("You may now add 2.");
  });
});

describe("a statement", () => {
  test("shows each league its own lines of a template, where the innermost part decides", async () => {
    const template = [
      "<!-- LEAGUES level1 level2 level3 -->",
      "<p>Always.</p>",
      "<!-- BEGIN level1 level2 -->",
      "<p>Low.</p>",
      "<!-- BEGIN level2 level3 -->",
      "<p>High.</p>",
      "<!-- END -->",
      "<!-- END -->",
    ];
    const { kit } = await imported({ "statement_en.html.tpl": template.join("\r\n") });
    expect(["wood-2", "wood-1", "bronze", "silver"].map((league) => page(kit, league))).toEqual([
      "<p>Always.</p><p>Low.</p>",
      "<p>Always.</p><p>Low.</p><p>High.</p>",
      "<p>Always.</p><p>High.</p>",
      "<p>Always.</p><p>High.</p>",
    ]);
  });

  test("may be a level's own, and is in English where a level has no French", async () => {
    const { kit } = await imported({
      "statement_en.html": "<p>One</p>",
      "level2/statement_en.html": "<p>Two</p>",
      "level2/statement_fr.html": "<p>Deux</p>",
    });
    expect([page(kit, "wood-1"), page(kit, "bronze")]).toEqual(["<p>One</p>", "<p>Two</p>"]);
    expect([page(kit, "wood-1", "fr"), page(kit, "bronze", "fr")]).toEqual([
      "<p>One</p>",
      "<p>Deux</p>",
    ]);
  });

  test.each([
    ["<h1><span>&nbsp;</span>Goal</h1>", "<h2>Goal</h2>"],
    ["<action>ADD <var>n_1</var></action>", "<p><code>ADD n_1</code></p>"],
    ["<pre>a *<br>b</pre>", "<pre><code>a *\nb</code></pre>"],
    ["<p>From ~5 to ~10, *or* so</p>", "<p>From ~5 to ~10, *or* so</p>"],
    [
      "<table><tr><td>a|b</td></tr><tr><td>c<br>d</td></tr></table>",
      "<table><thead><tr><th>a|b</th></tr></thead><tbody><tr><td>c d</td></tr></tbody></table>",
    ],
  ])("keeps the sense of %s", async (html, shown) => {
    expect(await pageOf(html)).toBe(shown);
  });

  test.each([
    ["<p onclick='go()'>Hi</p><script>go()</script><style>p {}</style>", "<p>Hi</p>"],
    ["<iframe src='/'>Hi</iframe><svg onload='go()'><text>Hi</text></svg>Bye", "<p>Bye</p>"],
    ["<a href='javascript:go()'>Hi</a> <a href='/sign-out'>Bye</a>", "<p>Hi Bye</p>"],
    ["&lt;img src=x onerror=go()&gt;", "<p>&lt;img src=x onerror=go()&gt;</p>"],
    ["[Hi](/sign-out) ![](/x) &amp;lt;", "<p>[Hi](/sign-out) ![](/x) &amp;lt;</p>"],
    ["<p>&lt;!-- leagues: gold --&gt;</p>", "<p>&lt;!-- leagues: gold --&gt;</p>"],
    ["<pre>&lt;!-- end --&gt;</pre>", "<pre><code>&lt;!-- end --&gt;</code></pre>"],
    ["<const>` [Hi](/x)</const>", "<p><code>&#x27; [Hi](/x)</code></p>"],
    ["Win!<img src='https://a.test/b'>", '<p>Win!<a href="https://a.test/b">Picture</a></p>'],
    ["<a href='https://a.test/>)<b>'>Hi</a>", '<p><a href="https://a.test/%3E)%3Cb%3E">Hi</a></p>'],
  ])("makes nothing active of %s", async (html, shown) => {
    expect(await pageOf(html)).toBe(shown);
  });

  test("takes the pictures that it names, and no file that is not one of the folder's", async () => {
    const html = ["my%20map.png", "logo.svg", "../secret.png"].map((src) => `<img src="${src}">`);
    const config = { "my map.png": "map", "logo.svg": "<svg/>", "unused.png": "" };
    const { kit, notes } = await imported({ "statement_en.html": html.join(""), ...config });
    expect(kit.files.paths.filter((file) => file.startsWith("images/"))).toHaveLength(1);
    expect(page(kit)).toContain(`<img src="/api/packs/${kit.files.hash}/images/my_32map.png"`);
    expect(Buffer.from(kit.files.read("images/my_32map.png")).toString()).toBe("map");
    expect(notes.slice(1)).toEqual([
      'The picture "logo.svg" is left out: it is not a PNG, JPEG or WebP.',
      'The picture "../secret.png" is left out: it is not in the folder.',
    ]);
  });
});

test.each([
  [{}, "It has no English statement."],
  [{ "Boss.py": undefined }, "Bronze has no boss, so a ladder ends there"],
  [{}, "Bronze has a boss, so Silver is added above it"],
  [{ "Boss.py": "# not public" }, 'The boss "Boss.py" is left out: it is a placeholder.'],
  [
    { "level1/Boss.scala": "println(1)" },
    '"level1/Boss.scala" is left out: botladder does not run its language.',
  ],
  [{ "stub.txt": "shout 1" }, '"stub.txt" is left out, so no starters are made from it.'],
])("a pack is still made of %j, with the note: %s", async (config, note) => {
  expect((await imported(config)).notes).toContainEqual(expect.stringContaining(note));
});

test.each([
  ["no config.ini", { "config.ini": undefined }, 'It has no config.ini. Give the folder "config"'],
  ["no seat count", { "config.ini": "max_players=2" }, "min_players is missing"],
  ["nine seats", { "config.ini": `${INI}max_players=9` }, 'is "9". It must be from 1 to 8.'],
  ["seats that clash", { "level2/config.ini": "min_players=4" }, "no number of players suits"],
  ["a solo game", { "config.ini": `${INI}type=solo` }, 'only "multi" can be imported'],
  ["too many levels", { "level9/Boss.py": "" }, "It has 9 levels, and a ladder has at most 8."],
  ["a long statement", { "statement_en.html": "x".repeat(2 ** 18 + 1) }, "over the limit"],
])("a folder with %s is refused", (_, config, message) => {
  expect(() => convert(config)).toThrow(message);
});

describe("the command", () => {
  const importIn = (folder, ...more) =>
    run(["game", "import", "game.jar", "pack", "--config", "config", ...more], { folder });

  test("writes a pack whose starter plays its boss at the league's level", async (context) => {
    await needLanguage(context, "java");
    const folder = folderWith({
      "game.jar": await smallJar(),
      "config/config.ini": INI,
      "config/stub.txt": STUB,
      "config/level1/Boss.py": addingBot(2),
      "config/level2/statement_en.html": "<p>Add.</p>",
    });
    const { stdout } = await importIn(folder);
    expect(stdout).toContain("Adding Up is in pack, for 2");
    expect(stdout).toMatch(/Wood 1 +level 1 +bots\/wood-1-boss.py\n +Bronze +level 2 +no boss\n/);
    const match = ["./pack", "starter:python", "boss:wood-1", "--league", "wood-1"];
    const played = await play([...match, "--json", "--replay", "match.json"], { folder });
    expect(jsonLines(played)[0].scores).toEqual([3, 6]);
    const { record } = JSON.parse(fs.readFileSync(path.join(folder, "match.json"), "utf8"));
    expect(record.steps[0].log).toContain("\nlevel 1\n");
  });

  test("names a game with no title after its folder, and does not write over it", async () => {
    const ini = "min_players=2\nmax_players=2";
    const folder = folderWith({ "game.jar": HOLLOW_JAR, "config/config.ini": ini });
    const [facts] = jsonLines(await importIn(folder, "--json"));
    expect(facts).toMatchObject({ game: "pack", created: ["game.json", "referee.jar"] });
    expect((await importIn(folder)).stderr).toContain('The folder "pack" is not empty.');
  });

  test.each([
    [async () => ({}), "game.jar: There is no such file."],
    [
      async () => ({ "game.jar": await zipOf({ A: "" }) }),
      "game.jar: The jar has no CodinGame SDK",
    ],
    [async () => ({ "game.jar": HOLLOW_JAR }), "config: There is no such folder."],
    [async () => ({ "game.jar": HOLLOW_JAR, "config/a": "" }), "config: It has no config.ini."],
  ])("writes nothing when it refuses (%#)", async (files, message) => {
    const folder = folderWith(await files());
    expect(await importIn(folder)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect(fs.existsSync(path.join(folder, "pack"))).toBe(false);
  });
});
