// A real server that has no Go, with a core of its own, and workers with and without Go.
import path from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { needLanguage } from "../runner/harness";
import { folderWith } from "../support/folder-with";
import { digitsPack, saying } from "../support/packs";
import { quicken } from "../support/quicken";
import { startRedis, startWorker, WITHOUT_GO } from "../support/redis";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";

const PATIENCE = { timeout: 120_000, interval: 100 };
const GO_TEXT =
  'package main\nimport "fmt"\nfunc main() { var s string; fmt.Scan(&s); fmt.Println(7); fmt.Scan(&s) }\n';
const GO = { language: "go", source: GO_TEXT };
const PYTHON = { language: "python", source: saying(6) };

async function startSite(context) {
  await needLanguage(context, "go");
  const redis = await startRedis(context);
  const dataFolder = folderWith();
  const flags = ["--redis", redis.url, "--workers", "1"];
  const serve = () => startServer({ dataFolder, flags, env: { ...process.env, ...WITHOUT_GO } });
  let server = await serve();
  onTestFinished(() => server.stop());
  await server.admin("add-game", folderWith(digitsPack({ files: { "bots/five.py": saying(5) } })));
  quicken(dataFolder, "digits");
  const sqlite = new Sqlite(path.join(dataFolder, "botladder.sqlite"));
  onTestFinished(() => sqlite.close());
  const get = (route) => restClient(server.url).get(route);
  return {
    redis,
    get,
    log: () => server.log(),
    count: (rows) => sqlite.prepare(`select count(*) from ${rows}`).pluck().get(),
    check: () => server.admin("check", "--all"),
    hasGo: async () =>
      (await get("capabilities")).languages.find(({ id }) => id === "go").available,
    async submit(name, bot) {
      const { token } = await server.addPlayer(name);
      return (await restClient(server.url, token).submit("digits", bot)).body;
    },
    ranked: ({ id }) =>
      restClient(server.url).awaitSubmission(id, ({ status }) => status === "ranked"),
    async restart() {
      await server.stop();
      server = await serve();
    },
  };
}

test("a server plays Go through a worker, and all else while that or Redis is away", async (context) => {
  const site = await startSite(context);
  const { redis } = site;
  await startWorker(redis, { env: WITHOUT_GO });
  expect(JSON.stringify(await site.submit("early", GO))).toContain("can't run Go");

  const folder = folderWith();
  const worker = await startWorker(redis, { folder });
  await expect.poll(site.hasGo, PATIENCE).toBe(true);
  await site.ranked(await site.submit("ada", GO));

  worker.child.kill("SIGKILL");
  const waiting = [];
  for (const name of ["bob", "cat", "dan", "eve", "fay"]) waiting.push(await site.submit(name, GO));
  await site.restart();
  waiting.push(await site.submit("gus", GO));
  await site.ranked(await site.submit("hal", PYTHON));
  await redis.kill();
  await site.ranked(await site.submit("ivy", PYTHON));
  for (const { id } of waiting) {
    expect((await site.get(`submissions/${id}`)).status).toMatch(/queued|building/);
  }

  await redis.revive();
  await startWorker(redis, { folder });
  for (const submission of waiting) await site.ranked(submission);

  await redis.freeze();
  const last = await site.submit("jan", PYTHON);
  await expect
    .poll(() => site.log(), PATIENCE)
    .toMatch(/Waiting for a machine.*A machine joined.*A machine left/s);
  const played = `matches where challenger_id = ${last.id} and status = 'played'`;
  await expect.poll(() => site.count(played), PATIENCE).toBeGreaterThan(0);
  await redis.thaw();
  await site.ranked(last);

  expect(site.count("matches where status = 'failed'")).toBe(0);
  expect(site.count("seats where fault is not null")).toBe(0);
  expect(await site.check()).toMatchObject({ ok: true });
});
