import { expect, onTestFinished, test } from "vitest";
import { openReplay } from "@/engine";
import { GAMES } from "@/games";
import { run } from "../support/botladder-command";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";
import { folderOf, RELEASES, recordOf, rowCounts } from "./released";

test.for(RELEASES)("a database of version %s opens whole", async (release) => {
  const { token, logins, answers, replays } = recordOf(release);
  const dataFolder = folderOf(release);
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
