import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { quicken } from "../support/quicken";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";

function filesWith(folder, text) {
  return fs.readdirSync(folder, { recursive: true }).filter((name) => {
    const file = path.join(folder, name);
    return fs.statSync(file).isFile() && fs.readFileSync(file).includes(text);
  });
}

test("once an account is deleted, no file of the data folder holds its source", async () => {
  const server = await startServer({ flags: ["--workers", "1"] });
  onTestFinished(() => server.stop());
  quicken(server.dataFolder, "hex-flood");
  const teacher = restClient(server.url, (await server.addPlayer("teacher", "--organiser")).token);
  const api = restClient(server.url, (await server.addPlayer("ada")).token);
  const { body } = await api.submit("hex-flood", { language: "python", source: "# secret-source" });
  await api.awaitSubmission(body.id, ({ status }) => status === "rejected");
  // A cache that is being written to can't be listed.
  const running = async () => (await teacher.query("console.queue")).body.result.data.running;
  await expect.poll(running, { timeout: 240_000 }).toEqual([]);
  expect(filesWith(server.dataFolder, "secret-source").join()).toContain("builds");

  expect((await api.post("me/delete", {})).status).toBe(200);
  expect(filesWith(server.dataFolder, "secret-source")).toEqual([]);
});
