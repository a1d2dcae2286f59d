import fs from "node:fs";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { run } from "../support/botladder-command";
import { needSandbox } from "./harness";

/** It ends the inner run's whole process group, just before this test's own time is up. */
const TIME_LIMIT = ["timeout", "--kill-after=5", "285"];

/** The checkout and Node may lie in root's home, so the user gets them at another path. */
const AS_NOBODY = [
  ...["env", "-i", "PATH=/usr/local/bin:/usr/bin:/bin", "HOME=/mnt", "CI=1", "NO_COLOR=1"],
  ...["bwrap", "--dev-bind", "/", "/", "--die-with-parent", "--perms", "1777", "--tmpfs", "/mnt"],
  ...["--ro-bind", PACKAGE_ROOT, "/mnt/checkout", "--chdir", "/mnt/checkout"],
  ...["--ro-bind", fs.realpathSync(process.execPath), "/mnt/node"],
  ...["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "--inh-caps=-all"],
];

const VITEST = [
  ...["/mnt/node", "node_modules/vitest/vitest.mjs", "run", "--no-cache"],
  ...["--configLoader=runner", "--no-file-parallelism"],
];

// Root and other users enter the sandbox in different ways, and CI is root.
test("the sandbox holds for an ordinary user too", async (context) => {
  needSandbox(context);
  context.skip(process.getuid() !== 0, "The other tests already run as an ordinary user.");
  const { status, stdout, stderr } = await run(
    ["test/runner/sandbox.test.ts", "test/runner/lifetime.test.ts"],
    { command: [...TIME_LIMIT, ...AS_NOBODY, ...VITEST] },
  );
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/Test Files +2 passed \(2\)/);
});
