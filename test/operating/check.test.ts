import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { pack, unpack } from "@/server/matches/replays";
import { folderOf, inDatabase } from "../releases/released";
import { run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";

const check = (folder) => run(["admin", "check", "--all", "--data", folder]);

const FIRST_RATED = "(select id from matches where sequence = 1)";
const FIRST_REPLAY = "(select min(match_id) from replays)";

/**
 * Playing every replay again takes seconds. The check reads only those of played matches, and takes
 * ratings from the sequence numbers, so here it reads a few and is otherwise the same.
 */
function folderWithFewReplays() {
  const folder = folderOf();
  inDatabase(folder, (sqlite) =>
    sqlite.exec(`update matches set status = 'cancelled' where status = 'played' and id not in (
      ${FIRST_RATED}, ${FIRST_REPLAY}, (select min(id) from matches where kind = 'check'))`),
  );
  return folder;
}

test.for([
  ["whole", () => folderOf()],
  ["with few replays", folderWithFewReplays],
])("sound data passes, %s", async ([_extent, folder]) => {
  expect(await check(folder())).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("No differences."),
  });
});

test.for([
  [
    "a tampered rating",
    "update standings set rating = rating + 0.001 where losses > 0",
    /Submission \d+ in Wood 2 has rating .* and the log gives/,
  ],
  [
    "a win too many",
    "update standings set wins = wins + 1 where losses > 0",
    /has wins \d+, and the log gives/,
  ],
  [
    "a tampered history",
    `update seats set rating = 99 where match_id = ${FIRST_RATED}`,
    /has rating 99 after match/,
  ],
  [
    "a result taken out of the log",
    "update matches set sequence = null where sequence = 2",
    /Rated result 2 is missing/,
  ],
  [
    "a result that is not its replay's",
    "update matches set outcome = json_set(outcome, '$.scores[0]', 1234) where kind = 'check'",
    /Its result is not its replay's/,
  ],
  [
    "a missing replay",
    `delete from replays where match_id = ${FIRST_RATED}`,
    /Its replay is missing/,
  ],
  [
    "a garbled replay",
    `update replays set data = x'0102' where match_id = ${FIRST_RATED}`,
    /Its replay can't be read/,
  ],
  [
    "an edited source",
    "update source_files set content = x'41' where path = 'bot.c'",
    /is not as it was submitted/,
  ],
  [
    "a row without its parent",
    "pragma foreign_keys = off; delete from players where name = 'team-2'",
    /refers to a missing one of players/,
  ],
])("%s is found", async ([_what, statement, finding]) => {
  const folder = folderWithFewReplays();
  inDatabase(folder, (sqlite) => sqlite.exec(statement));
  expect(await check(folder)).toMatchObject({ status: 1, stdout: expect.stringMatching(finding) });
});

test("a result that was changed in both the match and its replay is found by playing it again", async () => {
  const folder = folderWithFewReplays();
  inDatabase(folder, (sqlite) => {
    const { match_id: id, data } = sqlite
      .prepare(`select * from replays where match_id = ${FIRST_REPLAY}`)
      .get();
    const replay = unpack(data);
    replay.result.scores[0] += 1;
    sqlite.prepare("update replays set data = ? where match_id = ?").run(pack(replay), id);
    sqlite
      .prepare("update matches set outcome = ? where id = ?")
      .run(JSON.stringify(replay.result), id);
  });
  expect(await check(folder)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Its turns do not lead to its result."),
  });
});

test.for([
  ["in its middle", 0.5],
  ["at its start", 0],
])("a file that is overwritten %s fails with no stack trace", async ([_where, place]) => {
  const folder = folderOf();
  const file = path.join(folder, "botladder.sqlite");
  const bytes = fs.readFileSync(file);
  fs.writeFileSync(file, bytes.fill(7, bytes.length * place, bytes.length * place + 100_000));
  const { status, stdout, stderr } = await check(folder);
  expect(status).toBe(1);
  expect(stdout + stderr).toMatch(/damaged|malformed|not a database/);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a mistyped folder is refused, and is not made", async () => {
  const folder = path.join(folderWith(), "typo");
  expect(await check(folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("There is no botladder database"),
  });
  expect(fs.existsSync(folder)).toBe(false);
});
