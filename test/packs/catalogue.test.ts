// What an organiser does with games, and what comes of a referee that fails.
import { describe, expect, test } from "vitest";
import { enter } from "../support/contest";
import { openLadder } from "../support/cranked-ladder";
import { uploadPack } from "../support/packs";
import { bossed, openPackLadder, scoring } from "./pack-ladder";

const listed = ({ core }) => core.listGames(null).map(({ game }) => game);
const BROKEN = { status: "failed", isReferees: true, message: "The referee tripped." };

describe("adding a pack", () => {
  test("opens its ladder at once, is logged, and survives a restart", async () => {
    const ladder = await openPackLadder(bossed([2], { name: "Digits" }));
    expect(listed(ladder)).toEqual(["crystal-rush", "digits"]);
    expect(ladder.core.listActions()[0].text).toBe("added version 1 of the game “Digits”");
    const before = ladder.board("wood-3");
    await ladder.core.close();
    const restarted = await openLadder({ dataFolder: ladder.dataFolder });
    expect(restarted.held).toEqual([]);
    expect(restarted.board("wood-3", { game: "digits" })).toEqual(before);
  });

  test.each([
    [{ game: { id: "crystal-rush" } }, '"crystal-rush" is taken by a built-in game'],
    [{ game: { seats: [0] } }, 'pack.zip: game.json: "seats[0]"'],
    [{ files: { "bots/fast.cpp": "int main() {}" } }, "Its bot fast needs C++, which this server"],
  ])("%j is refused, and nothing is stored", async (changes, message) => {
    const { core, teacher, sqlite } = await openPackLadder({});
    await expect(uploadPack(core, teacher, changes)).rejects.toThrow(message);
    expect(sqlite.prepare("select count(*) from packs").pluck().get()).toBe(1);
  });

  test("serves its images, and none of its code", async () => {
    const files = { "images/cover.png": "a picture", "images/notes.html": "<script></script>" };
    const { core } = await openPackLadder({ files });
    const [hash] = /[0-9a-f]{20,}/.exec(core.listGames(null)[1].cover);
    const served = async (file) => (await core.packAsset(hash, file, "http://here"))?.headers;
    expect(await served("images/cover.png")).toEqual({ "content-type": "image/png" });
    for (const file of ["referee.js", "images/../referee.js", "images/notes.html", "viewer/a.js"]) {
      expect(await served(file), file).toBeUndefined();
    }
    expect(await core.packAsset("unknown", "viewer/a.js", "http://here")).toBeUndefined();
  });
});

describe("a new version", () => {
  const withNewBoss = () => ({
    game: { leagues: [{ id: "wood-3", boss: "bots/gentle.py" }, { id: "bronze" }] },
    files: { "bots/gentle.py": scoring(1) },
  });

  test("waits for the ladder to be moved, and then its new boss means a new duel", async () => {
    const ladder = await openPackLadder(bossed([2]));
    const { core, teacher } = ladder;
    const { ada } = await enter(ladder, { ada: 3 });
    const added = await uploadPack(core, teacher, withNewBoss());
    await ladder.run();
    expect(added).toEqual({ game: "digits", version: 2, ladderVersion: 1 });
    expect(ladder.report(ada.bot).league).toBe("wood-3");
    core.moveLadder(teacher, "digits", 2);
    await ladder.run();
    expect(ladder.report(ada.bot).league).toBe("bronze");
  });

  test("with other seat counts plays no waiting match at an old one", async () => {
    const ladder = await openPackLadder(bossed([2]));
    await uploadPack(ladder.core, ladder.teacher, bossed([3]));
    const id = await ladder.submit(ladder.player("ada"), { score: 6 });
    await ladder.runUntil(id, "gate");
    ladder.core.moveLadder(ladder.teacher, "digits", 2);
    const played = new Set();
    await ladder.run(() => {
      const { rulesVersion, programs } = ladder.held[0].job;
      played.add(`version ${rulesVersion}, ${programs.length} seats`);
    });
    expect([...played]).toEqual(["version 1, 2 seats", "version 2, 3 seats"]);
    expect(ladder.report(id).league).toBe("bronze");
  });

  test.each([
    [{ game: { seats: [1] } }, "Only one of the two versions is a puzzle"],
    [{ game: { leagues: [{ id: "wood-4" }] } }, "Only one of the two has a Wood 4 league"],
  ])("%j does not fit the ladder, which stays as it is", async (changes, message) => {
    const { core, teacher } = await openPackLadder(bossed([2]));
    await uploadPack(core, teacher, changes);
    expect(() => core.moveLadder(teacher, "digits", 2)).toThrow(message);
    expect(core.ladderOverview(null, { game: "digits" }).version).toBe(1);
  });
});

test("a hidden game leaves the lists and takes no bots, but keeps its replays", async () => {
  const ladder = await openPackLadder(bossed([2]));
  const { core, teacher } = ladder;
  const { ada } = await enter(ladder, { ada: 3 });
  for (const game of ["digits", "crystal-rush"]) core.setGameHidden(teacher, game, true);
  expect(listed(ladder)).toEqual([]);
  expect(core.featuredMatch()).toBeNull();
  await expect(ladder.submit(ada, {})).rejects.toThrow("hidden this game");
  expect(core.readReplay(null, ladder.matchesOf(ada.bot, "duel")[0].id).game).toBe("digits");
  core.setGameHidden(teacher, "digits", false);
  expect(listed(ladder)).toEqual(["digits"]);
});

describe("a referee that fails", () => {
  test("costs no bot anything, is not retried, and a mended version plays the match", async () => {
    const ladder = await openPackLadder(bossed([2]));
    const { core, teacher, held } = ladder;
    const ada = ladder.player("ada");
    const id = await ladder.submit(ada, { score: 6 });
    await ladder.runUntil(id, "checking");
    await held[0].finish(BROKEN);
    expect(held).toEqual([]);
    expect(core.listFailures(teacher)).toMatchObject([{ message: BROKEN.message }]);
    expect(JSON.stringify(ladder.report(id, ada))).not.toContain("tripped");
    await uploadPack(core, teacher, bossed([2]));
    core.moveLadder(teacher, "digits", 2);
    await ladder.run();
    expect(ladder.report(id)).toMatchObject({ league: "bronze", gates: [{ losses: 0 }] });
  });

  test("holds one worker at most, while other games play on", async () => {
    const ladder = await openPackLadder({}, { workers: 2 });
    for (const name of ["ada", "bob", "cy", "dee"]) await ladder.submit(ladder.player(name), {});
    const id = await ladder.site.submit(ladder.player("eve"), { score: 1 });
    const sound = () => ladder.held.find(({ job }) => !job.referee);
    while (sound()) await sound().finish();
    expect(ladder.held).toHaveLength(1);
    expect(ladder.report(id).status).toBe("ranked");
  });
});
