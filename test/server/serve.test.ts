import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { run } from "../support/botladder-command";
import { withBrokenSandbox } from "../support/broken-sandbox";
import { folderWith } from "../support/folder-with";
import { holdRankings } from "../support/holds";
import { freePort, startRedis } from "../support/redis";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";

const botladder = (...args) => run(args);

async function running(options) {
  const server = await startServer(options);
  onTestFinished(() => server.stop());
  return server;
}

test("an accepted submission survives kill -9, and SIGTERM ends the server cleanly", async () => {
  const dataFolder = folderWith();
  const first = await running({ dataFolder, flags: ["--workers", "0"] });
  const { token } = await first.addPlayer("ada");
  const source = fs.readFileSync("src/games/crystal-rush/starters/starter.js", "utf8");
  const bot = { language: "javascript", source };
  const { body } = await restClient(first.url, token).submit("crystal-rush", bot);
  await first.stop("SIGKILL");

  holdRankings(dataFolder);
  const second = await running({ dataFolder, flags: ["--workers", "1"] });
  const isActive = ({ place, status }) => place !== null || status === "rejected";
  const submission = await restClient(second.url, token).awaitSubmission(body.id, isActive);
  expect(submission.status).toBe("playing");
  expect(await second.stop("SIGTERM")).toBe(0);
});

test("a taken port and a taken data folder each give one clear line", async () => {
  const { url, dataFolder } = await running({ flags: ["--workers", "0"] });
  const port = await botladder("serve", "--port", new URL(url).port, "--data", folderWith());
  expect(port).toMatchObject({ status: 1, stderr: expect.stringMatching(/^error: .*--port\.\n$/) });
  const folder = await botladder("serve", "--port", "0", "--data", dataFolder);
  expect(folder).toMatchObject({
    status: 1,
    stderr: `error: A botladder server is already using ${dataFolder}.\n`,
  });
});

test("--no-sandbox refuses any host but loopback", async () => {
  const flags = ["--no-sandbox", "--host", "0.0.0.0", "--port", "0", "--data", folderWith()];
  const { status, stderr } = await botladder("serve", ...flags);
  expect(status).toBe(2);
  expect(stderr).toContain("can't listen on 0.0.0.0");
});

test("--no-sandbox refuses Redis", async () => {
  const flags = ["--no-sandbox", "--redis", "redis://127.0.0.1:1", "--data", folderWith()];
  const { status, stderr } = await botladder("serve", "--port", "0", ...flags);
  expect(status).toBe(2);
  expect(stderr).toContain("only in the sandbox");
});

test("a Redis that is absent, or another site's, gives one clear line", async (context) => {
  const redis = await startRedis(context, { password: "secret" });
  const first = await running({ flags: ["--redis", redis.url, "--workers", "0"] });
  const notice = await redis.client.get("botladder:server");
  for (const [url, dataFolder, line] of [
    [`redis://:secret@127.0.0.1:${await freePort()}`, folderWith(), /Nothing is listening/],
    [redis.url, folderWith(), /Another botladder site/],
    [redis.url, first.dataFolder, /server is already using/],
  ]) {
    const flags = ["--port", "0", "--data", dataFolder, "--redis", url];
    const { status, stderr } = await botladder("serve", ...flags);
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: expect.stringMatching(/^error: .*\n$/),
    });
    expect(stderr).toMatch(line);
    expect(stderr).not.toContain("secret");
  }
  expect(await redis.client.get("botladder:server")).toBe(notice);
});

test("with Redis, a server that has no sandbox takes bots and leaves them to others", async (context) => {
  const redis = await startRedis(context);
  const env = { ...process.env, ...withBrokenSandbox() };
  const { url, banner, addPlayer } = await running({ flags: ["--redis", redis.url], env });
  expect(banner).toContain("bots will run only on other machines");
  const ada = restClient(url, (await addPlayer("ada")).token);
  const { body } = await ada.submit("tron", { language: "javascript", source: "1" });
  expect((await ada.get(`submissions/${body.id}`)).status).toBe("queued");
});

test("--no-sandbox warns, and does not answer to another site's name", async () => {
  const { url, banner } = await running({ flags: ["--no-sandbox", "--workers", "0"] });
  const statusAs = async (host) => {
    const [response] = await once(http.get(`${url}/api/health`, { headers: { host } }), "response");
    return response.resume().statusCode;
  };
  expect(banner).toContain("WARNING");
  expect([await statusAs("localhost:3000"), await statusAs("rebound.example")]).toEqual([200, 403]);
});

test("add-player makes a data folder where there is none, and refuses a name twice", async () => {
  const flags = ["--data", path.join(folderWith(), "new folder"), "--json"];
  const added = await botladder(
    "admin",
    "add-player",
    "Zoë",
    ...flags,
    "--url",
    "https://bots.example",
  );
  expect(JSON.parse(added.stdout)).toEqual({
    name: "Zoë",
    token: expect.stringMatching(/^bl_/),
    signInLink: expect.stringMatching(/^https:\/\/bots\.example\/link\/.{32}$/),
  });
  expect(await botladder("admin", "add-player", "ZOË", ...flags)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: 'error: The name "ZOË" is taken.\n',
  });
});
