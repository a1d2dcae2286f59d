import { expect, onTestFinished, test } from "vitest";
import { openReplay } from "@/engine";
import { GAMES } from "@/games";
import { folderSecret } from "@/server/data-folder";
import { run } from "../support/botladder-command";
import { inHours } from "../support/contest";
import { openLadder } from "../support/cranked-ladder";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";
import { folderOf, inDatabase, RELEASES, recordOf, rowCounts } from "./released";

/** Where a release's answer was wrong, this mends the record of it. */
const CORRECTIONS = {
  "0.1.0": (answers) => {
    // It had been ranked before it was replaced.
    answers["submissions/43"].place.isProvisional = false;
  },
};

test.for(RELEASES)("a database of version %s opens whole", async (release) => {
  const { token, logins, answers, replays } = recordOf(release);
  CORRECTIONS[release]?.(answers);
  const dataFolder = folderOf(release);
  // A start drops expired links, and every session if the folder has no key. Here all must stay.
  inDatabase(dataFolder, (sqlite) =>
    sqlite.prepare("update links set expires_at = ?").run(inHours(24).getTime()),
  );
  folderSecret(dataFolder);
  const before = rowCounts(dataFolder);
  const server = await startServer({ dataFolder, flags: ["--workers", "0"] });
  onTestFinished(() => server.stop());
  const api = restClient(server.url, token);

  for (const login of logins) expect((await api.post("login", login)).status).toBe(200);
  for (const [route, answer] of Object.entries(answers)) {
    expect(await api.get(route), route).toMatchObject(answer);
  }
  for (const [route, { game, scores, stderr }] of Object.entries(replays)) {
    const replay = await api.get(route);
    expect(openReplay(replay, GAMES), route).toMatchObject({
      ok: true,
      value: { game: { id: game }, outcome: { scores } },
    });
    expect(replay.players[0].stderr[0], route).toEqual(stderr);
  }
  const after = rowCounts(dataFolder);
  for (const [table, count] of Object.entries(before)) {
    expect(after[table], table).toBeGreaterThanOrEqual(count);
  }
  const checked = await run(["admin", "check", "--all", "--data", dataFolder, "--json"]);
  expect(JSON.parse(checked.stdout)).toMatchObject({ ok: true, replays: before.replays });
});

test("a version from before labels has none, and can be given one", async () => {
  const { core, sqlite } = await openLadder({ dataFolder: folderOf("0.1.0") });
  const owner = sqlite.prepare("select player_id as id from submissions where id = 38").get();
  expect(core.relabel(owner, 38, {})).toEqual({ name: null, note: null });
  expect(core.relabel(owner, 38, { name: "First" })).toEqual({ name: "First", note: null });
});

test("trials that version 0.1.0 stored with no result are listed as wins and losses", async () => {
  const dataFolder = folderOf("0.1.0");
  inDatabase(dataFolder, (sqlite) =>
    sqlite.exec(`
      update matches set kind = 'trial', outcome = json_set(outcome, '$.scores[0]', 97 + id) where id in (2, 3);
      update seats set result = null where match_id in (2, 3)`),
  );
  const { core } = await openLadder({ dataFolder });
  const trials = (result) =>
    core
      .listMatches(null, { submissionId: 38, result, limit: 100 })
      .matches.flatMap(({ id, kind }) => (kind === "trial" ? id : []));
  expect([trials("loss"), trials("win")]).toEqual([[2], [3]]);
});
