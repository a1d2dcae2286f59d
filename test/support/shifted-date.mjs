// Loaded into a server with --import. It moves Date by the milliseconds that a file holds.
import fs from "node:fs";

const realNow = Date.now;
const shiftedNow = () => realNow() + Number(fs.readFileSync(process.env.CLOCK_OFFSET_FILE, "utf8"));

Date.now = shiftedNow;

globalThis.Date = new Proxy(Date, {
  construct: (RealDate, given, target) =>
    Reflect.construct(RealDate, given.length === 0 ? [shiftedNow()] : given, target),
});
