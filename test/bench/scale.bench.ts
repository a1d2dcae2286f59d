import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { playMatch, range } from "@/engine";
import { findGame } from "@/games";
import { databaseFile } from "@/server/data-folder";
import { openToRead } from "@/server/database/database";
import { fitRanks } from "@/server/ladder/fit-ranks";
import { GAME, interleaved, report } from "./figures";
import { LEADERBOARD, serveFolder, untilFitted } from "./running-ladder";
import { FIRST_ID, LEAGUE, openBareCore, seededFolder } from "./seed";

/** In both, each bot has played 200 matches, and a tenth of the bots are waiting for more. */
const LARGE = { players: 10_000, matches: 1_000_000, waiting: 1000, owed: 300 };
const SMALL = { players: 100, matches: 10_000, waiting: 10, owed: 300 };

const PAGES = {
  "The leaderboard": () => LEADERBOARD,
  "The leaderboard's middle page": ({ players }) => `${LEADERBOARD}&page=${players / 100}`,
  "A player's page": ({ players }) => `/players/${FIRST_ID + players / 2}`,
  "A search": ({ players }) => `${LEADERBOARD}&search=player+${players - 1}`,
  "The match list": () => `/games/${GAME}/matches`,
};

/** The baseline is a query that only walks the same log, which no fit can do without. */
async function compareFit(folder) {
  const db = openToRead(databaseFile(folder));
  const ladderId = db.$client.prepare("select id from ladders where slug = ?").pluck().get(GAME);
  const walk = db.$client.prepare(`select sum(other.rank - seats.rank) from matches
    join seats on seats.match_id = matches.id
    join seats other on other.match_id = matches.id and other.seat > seats.seat
    where ladder_id = ? and league = ? and sequence is not null`);
  const secondsOf = (work) => () => {
    const startedAt = performance.now();
    work();
    return (performance.now() - startedAt) / 1000;
  };
  const [baseline, figure] = await interleaved(3, [
    secondsOf(() => walk.get(ladderId, LEAGUE)),
    secondsOf(() => expect(fitRanks({ db }, ladderId, LEAGUE).size).toBe(LARGE.players)),
  ]);
  db.$client.close();
  report("A fit of the rank ranges, against a walk of its log", {
    figure,
    baseline,
    unit: "s",
    atMost: 4.7,
  });
}

async function comparePages(folders) {
  const servers = await Promise.all(folders.map((folder) => serveFolder(folder, 0)));
  await Promise.all(servers.map(untilFitted));
  for (const [name, addressFor] of Object.entries(PAGES)) {
    const requests = [LARGE, SMALL].map(
      (size, index) => () => servers[index].time(addressFor(size)),
    );
    await interleaved(50, requests);
    const [figure, baseline] = await interleaved(151, requests);
    report(`${name}, large against small`, { figure, baseline, unit: "ms", atMost: 1.5 });
  }
  await Promise.all(servers.map((server) => server.stop()));
}

/** Gives a function that times one result's storing and the picking of the next match. */
async function instantLadder(folder, played) {
  const held = [];
  const play = () => new Promise((resolve) => held.push(resolve));
  const queue = { workers: 1, play, eraseBuilds: async () => {}, close: async () => {} };
  const core = openBareCore(folder, queue);
  onTestFinished(() => core.close());
  const untilFull = async () => {
    while (held.length < 2) await setImmediate();
  };
  await untilFull();
  return async () => {
    const startedAt = performance.now();
    for (const _ of range(50)) {
      held.shift()(played);
      await untilFull();
    }
    return (performance.now() - startedAt) / 50;
  };
}

async function compareScheduling(folders) {
  const idle = { ask: async () => ({ ms: 0.1, lines: range(5).map(() => "WAIT") }) };
  const replay = await playMatch(findGame(GAME), { league: LEAGUE, seed: "1" }, [idle, idle]);
  const played = { status: "played", replay, stderr: [[], []], cpuMs: 40 };
  const ladders = await Promise.all(folders.map((folder) => instantLadder(folder, played)));
  const [figure, baseline] = await interleaved(41, ladders);
  const name = "Storing a result and picking the next match, large against small";
  report(name, { figure, baseline, unit: "ms", atMost: 2 });
}

test("10,000 players and 1,000,000 matches, against 100 and 10,000", async () => {
  const folders = [await seededFolder(LARGE), await seededFolder(SMALL)];
  await compareFit(folders[0]);
  await comparePages(folders);
  await compareScheduling(folders);
});
