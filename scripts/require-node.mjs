// Stops on a Node.js that is too old, before newer code fails there with an error that hides the
// cause. So this file keeps to what Node.js 12 can read.
import { createRequire } from "node:module";

// The path holds in `scripts`, and in `dist`, where the command has this file bundled.
const { engines } = createRequire(import.meta.url)("../package.json");
const oldest = engines.node.replace(">=", "");
const [oldestMajor, oldestMinor] = oldest.split(".").map(Number);
const [major, minor] = process.versions.node.split(".").map(Number);

if (major < oldestMajor || (major === oldestMajor && minor < oldestMinor)) {
  console.error(
    `error: botladder needs Node.js ${oldest} or later, and ${process.execPath} is ${process.versions.node}.\n` +
      "Install a current one from https://nodejs.org/en/download, or with `nvm install --lts`.",
  );
  process.exit(1);
}
