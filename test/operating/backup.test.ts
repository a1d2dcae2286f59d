import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folderOf, inDatabase, rowCounts } from "../releases/released";
import { run } from "../support/botladder-command";
import { openLadder } from "../support/cranked-ladder";
import { folderWith } from "../support/folder-with";

const admin = (folder, ...args) => run(["admin", ...args, "--data", folder, "--json"]);
const names = (folder) =>
  inDatabase(folder, (sqlite) => sqlite.prepare("select name from players").pluck().all());

test("a backup of a running ladder restores into a new folder, which carries on", async () => {
  const ladder = await openLadder();
  const id = await ladder.submit(ladder.player("ada"), { score: 1 });
  await ladder.runUntil(id, "ranking");
  const { file } = JSON.parse((await admin(ladder.dataFolder, "backup")).stdout);
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  const counts = rowCounts(ladder.dataFolder);
  ladder.player("too late");

  const dataFolder = path.join(folderWith(), "new");
  expect(await admin(dataFolder, "restore", file)).toMatchObject({
    status: 0,
    stdout: '{"previous":null}\n',
  });
  expect(rowCounts(dataFolder)).toEqual(counts);
  const restored = await openLadder({ dataFolder });
  await restored.run();
  expect(restored.report(id).status).toBe("ranked");
});

test("restoring keeps the database that was there, even a ruined one, and ends all sessions", async () => {
  const folder = folderOf();
  const { file } = JSON.parse((await admin(folder, "backup")).stdout);
  fs.writeFileSync(path.join(folder, "botladder.sqlite"), "ruined");
  fs.writeFileSync(path.join(folder, "secret"), "old key");
  const { previous } = JSON.parse((await admin(folder, "restore", file)).stdout);
  expect(fs.readFileSync(previous, "utf8")).toBe("ruined");
  expect(names(folder)).toContain("team-2");
  expect(fs.existsSync(path.join(folder, "secret"))).toBe(false);
});

test("a backup overwrites nothing, and a restore waits for the server to stop", async () => {
  const { dataFolder } = await openLadder();
  const file = path.join(folderWith(), "it's saved.sqlite");
  expect((await admin(dataFolder, "backup", file)).status).toBe(0);
  expect(await admin(dataFolder, "backup", file)).toMatchObject({
    status: 1,
    stderr: `error: ${file} exists already.\n`,
  });
  expect(await admin(dataFolder, "restore", file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already using"),
  });
});

const NEWER =
  "insert into __drizzle_migrations (hash, created_at) select 'later', value from json_each('[1,2,3,4,5,6,7,8,9]')";

test.for([
  ["text", "not a database", (file) => fs.writeFileSync(file, "Some notes.".repeat(100))],
  ["an empty file", "holds no botladder database", (file) => fs.writeFileSync(file, "")],
  ["a cut-off backup", "malformed", (file) => fs.truncateSync(file, 200_000)],
  [
    "a newer version's backup",
    "newer botladder",
    (file) => inDatabase(path.dirname(file), (sqlite) => sqlite.exec(NEWER)),
  ],
])("%s is not restored, and nothing is lost", async ([_what, cause, spoil]) => {
  const file = path.join(folderOf(), "botladder.sqlite");
  spoil(file);
  const folder = folderOf();
  const { status, stderr } = await admin(folder, "restore", file);
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(names(folder)).toContain("team-2");
});
