import fs from "node:fs";
import path from "node:path";

const SHIFTED_DATE = new URL("shifted-date.mjs", import.meta.url);

/** A clock that runs, and can be set, for a server that is started with its `env`. */
export function controlledClock(folder) {
  const file = path.join(folder, "clock-offset");
  fs.writeFileSync(file, "0");
  return {
    env: { ...process.env, NODE_OPTIONS: `--import=${SHIFTED_DATE}`, CLOCK_OFFSET_FILE: file },
    set(time) {
      // A rename, so that the server never reads half a number.
      fs.writeFileSync(`${file}.new`, String(time - Date.now()));
      fs.renameSync(`${file}.new`, file);
    },
  };
}
