import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const SHIFTED_DATE = new URL("shifted-date.mjs", import.meta.url);
const LONGER_THAN_AN_OFFSET_IS_KEPT_MS = 50;

/** A clock that runs, and can be set, for a server that is started with its `env`. */
export function controlledClock(folder) {
  const file = path.join(folder, "clock-offset");
  fs.writeFileSync(file, "0");
  return {
    env: { ...process.env, NODE_OPTIONS: `--import=${SHIFTED_DATE}`, CLOCK_OFFSET_FILE: file },
    async set(time) {
      // A rename, so that the server never reads half a number.
      fs.writeFileSync(`${file}.new`, String(time - Date.now()));
      fs.renameSync(`${file}.new`, file);
      await sleep(LONGER_THAN_AN_OFFSET_IS_KEPT_MS);
    },
  };
}
