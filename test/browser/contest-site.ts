import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { controlledClock } from "../support/clock";
import { startServer } from "../support/server";
import { watchedTest } from "./site";

/** Half an hour off the hour, and with no summer time. */
const ZONE = { id: "Asia/Kolkata", offset: "+05:30" };

/** In the future, or the browser would drop the server's cookies as expired. */
const DAY = `${new Date().getFullYear() + 1}-03-03`;

/** A time of the contest's day, as it is typed into a form. */
export const typed = (time) => `${DAY}T${time}`;
export const inUtc = (time) => new Date(`${typed(time)}${ZONE.offset}`).toISOString();

/** Tests with a server of their own, whose clock they set and which they can kill. */
export const test = watchedTest.extend({
  timezoneId: ZONE.id,

  site: async ({ browser }, use) => {
    const dataFolder = fs.mkdtempSync(path.join(os.tmpdir(), "botladder-contest-"));
    const clock = controlledClock(dataFolder);
    // Before the start, or the organiser link would be out of date.
    clock.set(new Date(inUtc("09:00")));
    const start = (port) =>
      startServer({ dataFolder, env: clock.env, flags: ["--workers", "2", "--port", port] });
    let server = await start("0");
    const { url, organiserLink } = server;
    await use({
      url,
      organiserLink,
      dataFolder,
      /** Sets the server's clock, and that of every browser that is open. */
      async setTime(time) {
        const moment = new Date(inUtc(time));
        clock.set(moment);
        for (const context of browser.contexts()) await context.clock.setSystemTime(moment);
      },
      async killAndRestart() {
        await server.stop("SIGKILL");
        server = await start(new URL(url).port);
      },
    });
    await server.stop();
    fs.rmSync(dataFolder, { recursive: true, force: true, maxRetries: 5 });
  },

  baseURL: ({ site }, use) => use(site.url),
});
