import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/chromium.mjs";

const MINUTE = 60_000;

export default defineConfig({
  testDir: "test/browser",
  globalSetup: "./test/support/set-up-run.ts",
  // One worker, so that the whole run shares one server.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // These limits only end a hang. No test judges speed, so a slow machine must fit well inside.
  timeout: 8 * MINUTE,
  expect: { timeout: 3 * MINUTE },
  use: {
    screenshot: "only-on-failure",
    // Replays then wait for a key, and cost no processor time until it comes.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
      ],
    },
  },
});
