import os from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { range } from "@/engine";
import { median, report } from "./figures";
import { serveFolder } from "./running-ladder";
import { FIRST_ID, seededFolder } from "./seed";

const PAGES = 300;

/** Opens the stream that a submission's page listens to, and reads it until the test ends. */
async function openLivePage({ url }, id) {
  const closer = new AbortController();
  onTestFinished(() => closer.abort());
  const input = encodeURIComponent(JSON.stringify({ id }));
  const { body } = await fetch(`${url}/api/trpc/submissions.watch?input=${input}`, closer);
  body.pipeTo(new WritableStream()).catch(() => {});
}

test("the server's memory after 20,000 matches, against after 2,000", async () => {
  const dataFolder = await seededFolder({ players: PAGES, waiting: PAGES, owed: 70 });
  // Sandboxes are the workers' business, and would only make this take half as long again.
  const server = await serveFolder(dataFolder, os.availableParallelism(), "--no-sandbox");
  const { token } = await server.addPlayer("monitor", "--organiser");
  const metric = async (name) => {
    const headers = { authorization: `Bearer ${token}` };
    const text = await (await fetch(`${server.url}/api/metrics`, { headers })).text();
    return Number(new RegExp(`^${name} (.+)$`, "m").exec(text)[1]);
  };
  for (const index of range(PAGES)) await openLivePage(server, FIRST_ID + index);

  // The collector makes memory rise and fall, so each figure is the median of eleven readings.
  const megabytesAfter = async (matches) => {
    const readings = [];
    for (const reading of range(11)) {
      await server.untilPlayed(matches + 50 * reading);
      readings.push((await metric("process_resident_memory_bytes")) / 2 ** 20);
    }
    expect(await metric("botladder_live_pages")).toBe(PAGES);
    return median(readings);
  };
  const baseline = await megabytesAfter(2000);
  const figure = await megabytesAfter(20_000);
  report("Memory after 20,000 matches, against 2,000", {
    figure,
    baseline,
    unit: "MB",
    atMost: 1.2,
  });
});
