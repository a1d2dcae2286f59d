// Loaded into a server with --import. It moves Date by the milliseconds that a file holds.
import fs from "node:fs";

/** How long an offset is kept before the file is read again. `controlledClock` waits as long. */
const FRESH_MS = 20;

const realNow = Date.now;
let offset = 0;
let readAt = -Infinity;

Date.now = () => {
  if (performance.now() - readAt >= FRESH_MS) {
    offset = Number(fs.readFileSync(process.env.CLOCK_OFFSET_FILE, "utf8"));
    readAt = performance.now();
  }
  return realNow() + offset;
};

const shiftedNow = Date.now;

globalThis.Date = new Proxy(Date, {
  construct: (RealDate, given, target) =>
    Reflect.construct(RealDate, given.length === 0 ? [shiftedNow()] : given, target),
});
