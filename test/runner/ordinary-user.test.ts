import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { needSandbox } from "./harness";

// Root and other users enter the sandbox in different ways, and CI is root.
test("the sandbox holds for an ordinary user too", (context) => {
  needSandbox(context);
  context.skip(process.getuid() !== 0, "The other tests already run as an ordinary user.");
  const node = fs.realpathSync(process.execPath);
  const { status, stdout, stderr } = spawnSync(
    "bwrap",
    [
      // The checkout and Node may lie in root's home, so the user gets them at another path.
      ...["--dev-bind", "/", "/", "--die-with-parent", "--perms", "1777", "--tmpfs", "/mnt"],
      ...["--ro-bind", PACKAGE_ROOT, "/mnt/checkout", "--ro-bind", node, "/mnt/node"],
      ...[
        "--chdir",
        "/mnt/checkout",
        "setpriv",
        "--reuid=65534",
        "--regid=65534",
        "--clear-groups",
      ],
      ...["--inh-caps=-all", "/mnt/node", "node_modules/vitest/vitest.mjs", "run", "--no-cache"],
      ...["--configLoader=runner", "--no-file-parallelism"],
      ...["test/runner/sandbox.test.ts", "test/runner/lifetime.test.ts"],
    ],
    {
      encoding: "utf8",
      env: { PATH: "/usr/local/bin:/usr/bin:/bin", HOME: "/mnt", CI: "1", NO_COLOR: "1" },
    },
  );
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/Test Files +2 passed \(2\)/);
});
