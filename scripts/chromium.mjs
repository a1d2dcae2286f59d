import { findProgram } from "./system-packages.mjs";

const CANDIDATES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** The browser that the tests drive: the one that CHROMIUM names, or else the system's. */
export function findChromium() {
  return process.env.CHROMIUM || CANDIDATES.map(findProgram).find(Boolean);
}
