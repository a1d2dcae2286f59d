import { test } from "vitest";
import { interleaved, report } from "./figures";
import { LEADERBOARD, serveFolder, untilFitted, warmUp } from "./running-ladder";
import { FIRST_ID, seededFolder } from "./seed";

const REQUESTS = 50;

/** It has the site's header and two fields, so it costs what Next.js asks for any page. */
const NEARLY_EMPTY = "/sign-in";

const PAGES = {
  "The leaderboard": { address: LEADERBOARD, atMost: 2 },
  "A submission's page": { address: `/submissions/${FIRST_ID + 150}`, atMost: 2.5 },
  "A player's page": { address: `/players/${FIRST_ID + 150}`, atMost: 3 },
};

test("a page's processor time, against a nearly empty one's", async () => {
  const server = await serveFolder(await seededFolder({ players: 300, matches: 30_000 }), 0);
  await untilFitted(server);
  const costOf = (address) => async () => {
    const before = server.cpuMs();
    await warmUp(server, address, REQUESTS);
    return (server.cpuMs() - before) / REQUESTS;
  };
  const costs = [NEARLY_EMPTY, ...Object.values(PAGES).map(({ address }) => address)].map(costOf);
  await interleaved(4, costs);
  const [baseline, ...figures] = await interleaved(7, costs);
  for (const [index, [name, { atMost }]] of Object.entries(PAGES).entries()) {
    report(`${name}, against a nearly empty one`, {
      figure: figures[index],
      baseline,
      unit: "ms",
      atMost,
    });
  }
});
