import { spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { startCommand } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { BABBLER } from "./small-bots";

const PATIENCE = { timeout: 60_000 };

/** A process that has ended, but that nobody has collected yet, is in the state Z. */
function isRunning(pid) {
  return /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout.toString().trim());
}

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("%s leaves no worker, bot or child of a bot, and says nothing", async (signal, status) => {
  const folder = folderWith({ pids: "" });
  const pids = () => fs.readFileSync(path.join(folder, "pids"), "utf8").match(/\d+/g) ?? [];
  const sleeper = "cmd:sleep 600 & echo $PPID $$ $! > pids; wait";
  const call = ["play", "crystal-rush", sleeper, BABBLER, "--no-timeout", "--json"];
  const { child, ended } = startCommand(call, { folder });
  await expect.poll(pids, PATIENCE).toHaveLength(3);
  expect(pids().filter(isRunning)).toHaveLength(3);

  child.kill(signal);
  expect(await ended).toEqual({ status, stdout: "", stderr: "" });
  await expect.poll(() => pids().filter(isRunning), PATIENCE).toEqual([]);
});

test("a reader that closes the pipe ends a long series quietly", async () => {
  const call = ["play", "crystal-rush", "rusty", "rusty", "-n", "1000000", "--json"];
  const { child, ended } = startCommand([...call, "--no-timeout", "--no-sandbox"], {
    folder: folderWith(),
  });
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});
