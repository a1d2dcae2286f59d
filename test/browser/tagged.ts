import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "vitest";

/** Playwright also fails when it finds no test. */
export async function expectTaggedToPass(tag) {
  const playwright = spawn("npx", ["playwright", "test", "--grep", tag], { stdio: "inherit" });
  const [status] = await once(playwright, "exit");
  expect(status).toBe(0);
}
