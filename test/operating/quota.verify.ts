import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { quicken } from "../support/quicken";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";

const botNamed = (name) => `# ${name}\n#${"x".repeat(700 * 1024)}\n`;

test("a player who is refused by `submit` erases a source and its build, and gets in", async () => {
  const server = await startServer({ flags: ["--workers", "1"] });
  onTestFinished(() => server.stop());
  quicken(server.dataFolder, "hex-flood");
  await server.admin("quota", "--megabytes", "1");
  const { token } = await server.addPlayer("ada");
  const api = restClient(server.url, token);
  const { body } = await api.submit("hex-flood", { language: "python", source: botNamed("old") });
  await api.awaitSubmission(body.id, ({ status }) => status === "rejected");
  const [hash] = Object.keys((await api.get("me/export")).sources);
  const itsBuilds = () =>
    fs.readdirSync(path.join(server.dataFolder, "builds")).filter((name) => name.includes(hash));
  expect(itsBuilds()).toHaveLength(1);

  const submit = () =>
    run(["submit", "hex-flood", "bot.py", "--no-wait"], {
      folder: folderWith({ "bot.py": botNamed("new") }),
      env: { BOTLADDER_SERVER: server.url, BOTLADDER_TOKEN: token },
    });
  const { status, stderr } = await submit();
  expect(status).toBe(1);
  expect(stderr).toContain("takes 700 KB, and you have used 700 KB of your storage quota of 1 MB");
  expect(stderr).toContain(`See ${server.url}/account#storage`);

  const erased = await api.call(`submissions/${body.id}/source`, { method: "DELETE" });
  expect(erased.body.submissionIds).toEqual([body.id]);
  await expect.poll(itsBuilds, { timeout: 240_000 }).toEqual([]);
  expect((await submit()).status).toBe(0);
  expect(await server.admin("check", "--all")).toMatchObject({ ok: true });
});
