import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "./support/folder-with";

/** Offers a package on a machine whose only program is an `apt-get` that notes how it is called. */
function offer(isRoot) {
  const folder = folderWith();
  const calls = path.join(folder, "calls");
  fs.writeFileSync(calls, "");
  fs.writeFileSync(path.join(folder, "apt-get"), `#!/bin/sh\necho "$@" >> ${calls}\n`, {
    mode: 0o755,
  });
  const script = `
    import { offerPackages } from "./scripts/system-packages.mjs";
    console.log(await offerPackages(["bubblewrap"], "It is needed.", { isRoot: ${isRoot} }));`;
  const options = { env: { PATH: folder }, encoding: "utf8", timeout: 120_000 };
  const run = spawnSync(process.execPath, ["--input-type=module", "-e", script], options);
  return { ...run, calls: fs.readFileSync(calls, "utf8") };
}

test("root has a missing package installed", () => {
  expect(offer(true)).toMatchObject({ stdout: "true\n", calls: "update\ninstall -y bubblewrap\n" });
});

test("anyone else, with no terminal to ask on, is given the exact command", () => {
  const { stdout, stderr, calls } = offer(false);
  expect({ stdout, calls }).toEqual({ stdout: "false\n", calls: "" });
  expect(stderr).toContain("sudo apt-get update && sudo apt-get install -y bubblewrap");
});

test.runIf(process.platform === "linux")(
  "a clone with no compiler installs nothing, and names the packages as this system does",
  () => {
    const lock = JSON.stringify({ packages: { "node_modules/next": { version: "1.0.0" } } });
    const cwd = folderWith({ "src/index.ts": "", "package-lock.json": lock });
    const PATH = folderWith({ dnf: "", python3: "" });
    const env = { PATH, npm_config_build_from_source: "true" };
    const call = [path.resolve("scripts/setup.mjs"), "prepare"];
    const { status, stderr } = spawnSync(process.execPath, call, { cwd, env, encoding: "utf8" });
    expect(stderr).toMatch(/^make and g\+\+ are missing\. .*dnf install -y make gcc-c\+\+\n$/s);
    expect(status).toBe(1);
  },
);
