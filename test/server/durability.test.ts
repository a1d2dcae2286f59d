import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { open } from "node:fs/promises";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openIdleLadder } from "../support/cranked-ladder";

test.runIf(process.platform === "linux")(
  "a submission is answered only once its commit is on the disk",
  async () => {
    const ladder = await openIdleLadder();
    const ada = ladder.player("ada");
    const stored = ladder.sqlite
      .prepare("select count(*) from submissions where player_id = ?")
      .pluck();
    const handle = await open(import.meta.filename);
    await handle.close();
    const files = Object.getPrototypeOf(handle);
    const { sync } = files;
    const synced = [];
    const spy = vi.spyOn(files, "sync").mockImplementation(async function () {
      const seen = [path.basename(fs.readlinkSync(`/proc/self/fd/${this.fd}`)), stored.get(ada.id)];
      await sync.call(this);
      synced.push(seen);
    });
    onTestFinished(() => spy.mockRestore());

    await ladder.core.submit(ada, { game: ladder.game.id, language: "python", source: "{}" });
    expect(synced).toEqual([["botladder.sqlite-wal", 1]]);
  },
);

test("the log is copied into the database though no commit waits for that", async () => {
  const ladder = await openIdleLadder();
  await ladder.submit(ladder.player("ada"), { mark: "left-in-the-log" });
  const file = path.join(ladder.dataFolder, "botladder.sqlite");
  // Reading the file from this process would drop SQLite's locks on it.
  const isCopied = () => spawnSync("grep", ["-q", "left-in-the-log", file]).status === 0;
  await expect.poll(isCopied, { timeout: 60_000 }).toBe(true);
});
