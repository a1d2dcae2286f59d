import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/chromium.mjs";

const MINUTE = 60_000;

/** Chromium reads only the last such list, so ours has to repeat Playwright's own. */
const PLAYWRIGHT_DISABLES = `AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
  HttpsUpgrades HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding
  SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning
  AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints
  NetworkTimeServiceQuerying AimEnabled PreconnectToSearch`.split(/\s+/);

/** Even when headless, each new window loads the pop-ups of its address bar, which are web pages. */
const ADDRESS_BAR = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"];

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
        // Emulating a graphics card costs more than drawing without one.
        "--disable-gpu",
        `--disable-features=${[...PLAYWRIGHT_DISABLES, ...ADDRESS_BAR]}`,
      ],
    },
  },
});
