// A pack on a real server whose matches are played by a worker with a cache of its own.
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openReplay } from "@/engine";
import { run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { digitsPack, saying } from "../support/packs";
import { quicken } from "../support/quicken";
import { startRedis, startWorker } from "../support/redis";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";

const STUB = "gameloop\nread seed:long\nwrite 1\n";
const FIRST = { game: { seats: [3] }, files: { "bots/five.py": saying(5), "stub.txt": STUB } };
const DOUBLED = { ...FIRST, edits: [["Number(reply.lines[0])", "2 * reply.lines[0]"]] };

test("a pack plays on a remote worker, and its old replay opens after an update", async (context) => {
  const redis = await startRedis(context);
  const server = await startServer({ flags: ["--redis", redis.url, "--workers", "0"] });
  onTestFinished(() => server.stop());
  const addGame = (changes, ...flags) =>
    server.admin("add-game", folderWith(digitsPack(changes)), ...flags);
  expect(await addGame(FIRST)).toEqual({ game: "digits", version: 1 });
  quicken(server.dataFolder, "digits");
  await startWorker(redis);

  const { token } = await server.addPlayer("ada");
  const api = restClient(server.url, token);
  async function lastReplayOf(id) {
    await api.awaitSubmission(id, ({ status }) => status === "ranked");
    const { matches } = await api.get(`matches?submissionId=${id}&limit=100`);
    const { id: matchId } = matches.find(({ outcome }) => !outcome.faults.some(Boolean));
    return { matchId, replay: await api.get(`matches/${matchId}/replay`) };
  }
  const scoresOf = (replay) => openReplay(replay, []).value.outcome.scores.toSorted();

  const first = await api.submit("digits", { language: "python", source: saying(7) });
  const old = await lastReplayOf(first.body.id);
  expect(scoresOf(old.replay)).toEqual([5, 5, 7]);

  expect(await addGame(DOUBLED, "--move")).toEqual({ game: "digits", version: 2 });
  const folder = folderWith();
  const env = { BOTLADDER_SERVER: server.url, BOTLADDER_TOKEN: token };
  const command = (...args) => run(args, { folder, env });
  await command("init", "digits", "mine", "--language", "python");
  expect(fs.readFileSync(path.join(folder, "mine/bot.py"), "utf8")).toContain(
    "seed = int(input())",
  );
  fs.writeFileSync(path.join(folder, "bot.py"), saying(8));
  const sent = await command("submit", "digits", "bot.py", "--json");
  const { replay } = await lastReplayOf(JSON.parse(sent.stdout).id);
  expect([replay.rulesVersion, scoresOf(replay)]).toEqual([2, [10, 10, 16]]);
  expect(await api.get(`matches/${old.matchId}/replay`)).toEqual(old.replay);

  const backup = path.join(folder, "copy.sqlite");
  await server.admin("backup", backup);
  const restored = folderWith({ "botladder.sqlite": fs.readFileSync(backup) });
  const checked = await command("admin", "check", "--all", "--data", restored, "--json");
  expect(JSON.parse(checked.stdout)).toMatchObject({ ok: true });
  const again = await command("admin", "add-game", folderWith(digitsPack()), "--data", restored);
  expect(again.stdout).toContain("Added version 3");
});
