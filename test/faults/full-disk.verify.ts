import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { tellsOfFullDisk } from "@/server/full-disk";
import { needSandbox } from "../runner/harness";
import { folderWith } from "../support/folder-with";
import { holdRankings, releaseRankings } from "../support/holds";
import { quicken } from "../support/quicken";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";
import { GAME, quickBot } from "./quick-ladder";

const DISK_BYTES = 32 * 2 ** 20;
const PATIENCE = { timeout: 120_000, interval: 100 };

/** A small tmpfs in a mount namespace of the test's own, which `wrapper` puts a command in. */
async function smallDisk() {
  const folder = fs.realpathSync(folderWith());
  const mounts = ["--dev-bind", "/", "/", "--size", `${DISK_BYTES}`, "--tmpfs", folder];
  const holder = spawn("bwrap", [...mounts, "--die-with-parent", "sh", "-c", "echo $$; read _"]);
  onTestFinished(() => holder.stdin.end());
  const pid = String(await once(holder.stdout, "data")).trim();
  const asSelf = process.getuid() === 0 ? [] : ["--user", "--preserve-credentials"];
  const fromOutside = path.join("/proc", pid, "root", folder);
  const ballast = path.join(fromOutside, "ballast");
  return {
    folder,
    fromOutside,
    wrapper: ["nsenter", "--target", pid, "--mount", ...asSelf],
    fill() {
      expect(() => fs.appendFileSync(ballast, Buffer.alloc(DISK_BYTES))).toThrow(/ENOSPC/);
    },
    free: () => fs.rmSync(ballast),
  };
}

async function quickDataFolder() {
  const dataFolder = folderWith();
  const server = await startServer({ dataFolder, flags: ["--workers", "0"] });
  const players = await Promise.all(["ada", "bob"].map((name) => server.addPlayer(name)));
  await server.stop();
  quicken(dataFolder, GAME);
  holdRankings(dataFolder);
  return { dataFolder, tokens: players.map(({ token }) => token) };
}

/** SQLite's log may still have room inside its file, but not for a whole disk's worth of bots. */
async function firstRefusal(player) {
  const botBytes = DISK_BYTES / 40;
  for (let sent = 0; sent <= DISK_BYTES; sent += botBytes) {
    const answer = await player.submit(GAME, quickBot(`${sent}`.padEnd(botBytes, "x")));
    if (answer.status !== 200) return answer;
  }
}

test("a full disk refuses writes, damages nothing, and is got over", async (context) => {
  needSandbox(context);
  const disk = await smallDisk();
  const { dataFolder, tokens } = await quickDataFolder();
  for (const name of fs.readdirSync(dataFolder)) {
    fs.copyFileSync(path.join(dataFolder, name), path.join(disk.fromOutside, name));
  }
  const serve = async (workers) => {
    const flags = ["--workers", `${workers}`];
    const server = await startServer({ dataFolder: disk.folder, wrapper: disk.wrapper, flags });
    onTestFinished(() => server.stop());
    return server;
  };

  disk.fill();
  await expect(serve(0)).rejects.toThrow(/exited: error: The disk that holds .* is full\..*\n$/);
  disk.free();

  const server = await serve(1);
  const [ada, bob] = tokens.map((token) => restClient(server.url, token));
  const { id } = (await ada.submit(GAME, quickBot("ada"))).body;
  await ada.awaitSubmission(id, ({ place }) => place !== null);
  disk.fill();
  expect(await firstRefusal(bob)).toMatchObject({
    status: 503,
    body: { message: expect.stringContaining("disk is full") },
  });
  const complaints = () => server.log().split("will be done again later").length - 1;
  await expect.poll(complaints, PATIENCE).toBeGreaterThanOrEqual(4);
  expect((await ada.get(`submissions/${id}`)).status).toBe("playing");

  disk.free();
  releaseRankings(disk.folder, disk.wrapper);
  const second = (await bob.submit(GAME, quickBot("bob"))).body;
  for (const each of [id, second.id]) {
    await ada.awaitSubmission(each, ({ status }) => status === "ranked");
  }
  expect(server.log()).not.toContain("A job failed");
  expect(await server.admin("check", "--all")).toMatchObject({ ok: true });
  expect(await server.stop("SIGTERM")).toBe(0);
});

test.for([
  ["ENOSPC: no space left on device, write", true],
  ["A worker could not be started: ENOSPC: no space left on device, mkdir", true],
  ["A bot did not build:\nENOSPC: said the bot", false],
  ["EEXIST: file already exists, mkdir 'ENOSPC: '", false],
])("the failure %j tells of a full disk: %s", ([message, isFull]) => {
  expect(tellsOfFullDisk(message)).toBe(isFull);
});
