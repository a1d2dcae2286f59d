import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";

// Playwright also fails when it finds no test.
test("the browser tests tagged @slow pass", async () => {
  const playwright = spawn("npx", ["playwright", "test", "--grep", "@slow"], { stdio: "inherit" });
  const [status] = await once(playwright, "exit");
  expect(status).toBe(0);
});
