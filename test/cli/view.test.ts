import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { expect, test } from "vitest";
import { printed, run, startCommand } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";

const REPLAY = fs.readFileSync("src/games/tron/fixtures/stored.replay.json", "utf8");

async function startViewer(flags = ["--no-open"], env = {}) {
  const folder = folderWith({ "match.json": REPLAY });
  const command = startCommand(["view", "match.json", ...flags], { folder, env });
  const [url] = await printed(command, "stdout", /http:\/\/127\.0\.0\.1:\d+/);
  return { url, folder, command };
}

async function statusOf(url, options) {
  const [response] = await once(http.get(url, options), "response");
  response.resume();
  return response.statusCode;
}

test("the page, all that it links to and the replay are served, and nothing is stored", async () => {
  const { url, folder } = await startViewer();
  const page = await (await fetch(`${url}/?turn=3`)).text();
  const links = page.match(/(?<=(?:href|src)=")[^"]+/g);
  expect(links).toContain("/viewer.js");
  for (const link of links) expect(await statusOf(url + link, {}), link).toBe(200);
  expect(await (await fetch(`${url}/replay.json`)).json()).toEqual(JSON.parse(REPLAY));
  expect(fs.readdirSync(folder)).toEqual(["match.json"]);
});

test("it serves no other file, and answers to no other name", async () => {
  const { url } = await startViewer();
  expect(await statusOf(url, { path: "/../cli.js" })).toBe(404);
  expect(await statusOf(`${url}/replay.json`, { headers: { host: "ladder.example" } })).toBe(403);
});

test("each load reads the file again, and says so if it has gone bad", async () => {
  const { url, folder } = await startViewer();
  fs.writeFileSync(path.join(folder, "match.json"), "");
  expect(await (await fetch(`${url}/replay.json`)).text()).toBe("match.json: This file is empty.");
});

test("the browser is opened at the address", async () => {
  const tools = folderWith({ browser: '#!/bin/sh\necho "$1" > "$0.log"' });
  const browser = path.join(tools, "browser");
  fs.chmodSync(browser, 0o755);
  const { url } = await startViewer([], { BROWSER: browser });
  const opened = () => fs.readFileSync(`${browser}.log`, "utf8");
  await expect.poll(opened, { timeout: 20_000 }).toBe(`${url}\n`);
});

test("with no browser to open, it says so and goes on serving", async () => {
  const { url, command } = await startViewer([], { BROWSER: "/nowhere/browser" });
  await printed(command, "stderr", /No browser could be opened/);
  expect(await statusOf(url, {})).toBe(200);
});

test.each([
  ["a missing file", "gone.json", 2, 'There is no file "gone.json".'],
  ["a folder", ".", 2, '"." is not a file.'],
  ["a damaged replay", "cut.json", 1, "cut.json: This replay is damaged."],
  ["a newer replay", "new.json", 1, "newer version of botladder"],
])("%s gives one line", async (_what, file, status, cause) => {
  const folder = folderWith({ "cut.json": REPLAY.slice(0, 99), "new.json": '{"format":9}' });
  const result = await run(["view", file, "--no-open"], { folder });
  expect(result).toMatchObject({ status, stderr: expect.stringMatching(/^error: .*\n$/) });
  expect(result.stderr).toContain(cause);
});
