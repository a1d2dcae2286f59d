import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { needSandbox } from "../runner/harness";
import { jsonLines, play, run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";

const PAGE = fs.readFileSync(path.join(PACKAGE_ROOT, "docs/adding-a-language.md"), "utf8");
const [, PERL] = /```json\n([^`]+)```/.exec(PAGE);
const FOLDER = ".config/botladder/languages";

const BOT = `$| = 1;\nwhile (<STDIN>) { last if /^0/; print "\\n" }\n`;

const withPerl = (files) => folderWith({ [`${FOLDER}/perl.json`]: PERL, ...files });
const perlWith = (changes) => JSON.stringify({ ...JSON.parse(PERL), ...changes });

test("the manual's Perl is listed, and plays a bot of several files", async () => {
  const folder = withPerl({ "mine/main.pl": `use Helper;\n${BOT}`, "mine/Helper.pm": "1;" });
  expect((await run(["doctor"], { folder })).stdout).toMatch(/ok +Perl +Perl v5/);
  expect(jsonLines(await play(["tetris", "mine", "--json"], { folder }))[0].faults).toEqual([null]);
});

test("its builds and its bots are sandboxed, and see what it mounts", async (context) => {
  needSandbox(context);
  const [shown, hidden] = [folderWith({ note: "" }), folderWith({ note: "" })];
  for (const each of [shown, hidden]) fs.chmodSync(each, 0o755);
  const checks = `BEGIN { -e "${shown}/note" or die "not shown"; -e "${hidden}/note" and die "not hidden" }`;
  const folder = folderWith({
    [`${FOLDER}/perl.json`]: perlWith({ mounts: [shown] }),
    "bot.pl": `${checks}\n${BOT}`,
  });
  expect(jsonLines(await play(["tetris", "bot.pl", "--json"], { folder }))[0].faults).toEqual([
    null,
  ]);
  expect((await play(["tetris", "bot.pl", "--no-sandbox"], { folder })).stdout).toContain(
    "not hidden",
  );
});

test("a compiled language's product is what runs", async () => {
  const settings = {
    name: "Plain C",
    extensions: [".plain"],
    version: ["gcc", "--version"],
    build: ["gcc", "-x", "c", "{files}", "-o", "{product}"],
    run: ["{product}", "{memoryMb}"],
  };
  const folder = folderWith({
    [`${FOLDER}/plain.json`]: JSON.stringify(settings),
    "mine/main.plain":
      "int twice(int); int atoi(const char *); int main(int n, char **a) { return twice(atoi(a[1])) - 100; }",
    "mine/twice.plain": "int twice(int n) { return 2 * n; }",
  });
  expect((await play(["tetris", "mine"], { folder })).stdout).toContain("exit code 28");
});

test.for([
  ["perl.json", "{", /JSON/],
  ["Perl 5.json", PERL, /small letters/],
  ["cmd.json", PERL, /"cmd" is reserved/],
  ["python.json", PERL, /"python" already belongs to Python/],
  ["perl.json", perlWith({ extensions: [".py"] }), /"\.py" already belongs to Python/],
  ["perl.json", perlWith({ run: "perl bot.pl" }), /expected array[\s\S]*at run/],
  ["perl.json", perlWith({ run: ["perl", "{file}"] }), /Unknown placeholder.*\{entry\}/],
  ["perl.json", perlWith({ mount: [] }), /Unrecognized key: "mount"/],
  ["perl.json", perlWith({ errors: "(" }), /regular expression/],
  ["perl.json", PERL.padEnd(5000), /over 4096 bytes/],
])("a mistake in %s is named: %#", async ([name, text, cause]) => {
  const { status, stderr } = await run(["doctor"], {
    folder: folderWith({ [`${FOLDER}/${name}`]: text }),
  });
  expect(status).toBe(1);
  expect(stderr).toContain(`${name} can't be used`);
  expect(stderr).toMatch(cause);
});

test("a site takes the language from players who lack its file, and outlives that file", async () => {
  const settings = folderWith({ "perl.json": PERL });
  const env = { ...process.env, BOTLADDER_LANGUAGES: settings, BOTLADDER_LANGUAGE_FILES: "" };
  const dataFolder = folderWith();
  let server = await startServer({ env, dataFolder });
  onTestFinished(() => server.stop());
  fs.writeFileSync(path.join(settings, "perl.json"), "a slip while the server runs");
  const { token } = await server.addPlayer("ada");
  const folder = folderWith({ "miner.pl": BOT, "broken.pl": "\nprint(;" });
  const remote = { folder, env: { BOTLADDER_SERVER: server.url, BOTLADDER_TOKEN: token } };

  const refused = await run(["submit", "tetris", "broken.pl"], remote);
  expect(refused.stderr).toMatch(/syntax error at broken\.pl line 2/);
  const [{ id }] = jsonLines(
    await run(["submit", "tetris", "miner.pl", "--no-wait", "--json"], remote),
  );
  await restClient(server.url, token).awaitSubmission(id, ({ place }) => place !== null);

  await server.stop();
  fs.rmSync(path.join(settings, "perl.json"));
  server = await startServer({ env, dataFolder });
  const ada = restClient(server.url, token);
  expect(await ada.get(`submissions/${id}/source`)).toMatchObject({ language: "perl" });
  expect((await fetch(`${server.url}/submissions/${id}`)).status).toBe(200);
  expect((await ada.submit("tetris", { language: "perl", source: BOT })).body.message).toContain(
    "Unknown language",
  );
});
