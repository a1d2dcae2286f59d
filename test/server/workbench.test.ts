import { describe, expect, test, vi } from "vitest";
import { countedLosses } from "@/components/comparison/losses";
import { LEAGUES } from "@/engine";
import { gameWith, openIdleLadder } from "../support/cranked-ladder";

async function workbench(options) {
  const ladder = await openIdleLadder(options);
  const [ada, bob] = [ladder.player("ada"), ladder.player("bob")];
  const address = { game: ladder.game.id };
  async function startTest(player, draft, more = {}) {
    const bot = { language: "python", source: JSON.stringify(draft) };
    const request = { ...address, ...bot, opponent: "boss", seat: 0, ...more };
    return (await ladder.core.startTest(player, request)).id;
  }
  async function ranked(player, bot) {
    const id = await ladder.submit(player, bot);
    await ladder.run();
    return id;
  }
  return { ...ladder, ada, bob, address, startTest, ranked };
}

describe("a test match", () => {
  test("it is played with the chosen seed and seat, and changes no rating and no list", async () => {
    const { core, sqlite, ada, run, startTest } = await workbench();
    const ratings = () => sqlite.prepare("select * from standings").all();
    const before = [ratings(), core.listMatches(ada, { limit: 5 })];
    const id = await startTest(ada, { score: 9, says: "hello" }, { seed: "-42", seat: 1 });
    await run();
    expect(core.testView(ada, id)).toMatchObject({ status: "played", outcome: { scores: [5, 9] } });
    expect(core.testReplay(ada, id)).toMatchObject({
      seed: "-42",
      players: [{ stderr: undefined }, { name: "ada (draft)", stderr: [{ text: "hello" }] }],
    });
    expect([ratings(), core.listMatches(ada, { limit: 5 })]).toEqual(before);
  });

  test("a draft that does not build gives its log", async () => {
    const { core, ada, run, startTest } = await workbench();
    const id = await startTest(ada, { breaks: "line 3" });
    await run();
    expect(core.testView(ada, id)).toMatchObject({ status: "rejected", buildLog: "line 3" });
  });

  test("nobody else sees it, and it does not show a rival's stderr", async () => {
    const { core, ada, bob, run, startTest, ranked } = await workbench();
    const opponent = await ranked(bob, { says: "bob's secret" });
    const id = await startTest(ada, {}, { opponent });
    await run();
    expect(JSON.stringify(core.testReplay(ada, id))).not.toContain("secret");
    expect(() => core.testView(bob, id)).toThrow("no test");
    expect(() => core.testReplay(bob, id)).toThrow("no test");
  });

  test("it may meet my old version and a rival's active bot, but a rival's old one only if we have met", async () => {
    const { core, ada, bob, address, run, startTest, ranked } = await workbench();
    const bobsFirst = await ranked(bob, { score: 1 });
    const bobsSecond = await ranked(bob, { score: 2 });
    const mine = await ranked(ada, { score: 3, says: "mine" });
    const bobsThird = await ranked(bob, { score: 4 });
    await ranked(ada, { score: 0 });

    const { myVersions, players, bosses } = core.listOpponents(ada, address);
    expect(myVersions.map(({ version }) => version)).toEqual([2, 1]);
    expect(players.map(({ submissionId }) => submissionId)).toEqual([bobsThird]);
    expect(bosses.map(({ league }) => league)).toEqual(LEAGUES.slice(0, -1));
    await expect(startTest(ada, {}, { opponent: bobsFirst })).rejects.toThrow("can't test against");
    const ids = [];
    for (const opponent of [mine, bobsSecond, bobsThird])
      ids.push(await startTest(ada, {}, { opponent }));
    await run();
    expect(ids.map((id) => core.testView(ada, id).outcome.scores[1])).toEqual([3, 2, 4]);
    expect(core.testReplay(ada, ids[0]).players[1].stderr).toEqual([{ turn: 1, text: "mine" }]);
  });

  test.each([
    [{ league: "bronze" }, "your league, Wood 2, or a lower one"],
    [{ seed: "1.5" }, "A seed is a whole number"],
    [{ opponent: "none" }, "can't be played solo"],
    [{ source: "" }, "empty"],
  ])("%j is refused with the cause", async (change, message) => {
    const { ada, startTest } = await workbench();
    await expect(startTest(ada, {}, change)).rejects.toThrow(message);
  });

  test("where the gate is a trial, a test against the boss is a solo game", async () => {
    const gate = { kind: "trial", games: 10, goal: "", isPassed: () => false };
    const game = { ...gameWith({ "wood-2": { gate } }), seats: [1, 2] };
    const { core, ada, run, startTest } = await workbench({ game });
    const id = await startTest(ada, { score: 2 }, { seat: 1 });
    await run();
    expect(core.testView(ada, id)).toMatchObject({ seat: 0, outcome: { scores: [2] } });
  });

  test("tests are rate-limited with the wait, and only the latest drafts are kept", async () => {
    const { core, sqlite, ada, address, run, startTest } = await workbench();
    for (let n = 0; n < 40; n++) {
      await startTest(ada, { n });
      await run();
    }
    await expect(startTest(ada, {})).rejects.toThrow(/Too many test matches\. Try again in \d+/);
    expect(core.listTests(ada, address)).toHaveLength(30);
    const stored = sqlite.prepare("select count(*) from sources where language = 'python'").pluck();
    await expect.poll(() => stored.get(), { timeout: 60_000 }).toBe(30);
  });

  test("tests go before duels, but take only half the workers while those wait", async () => {
    const { core, ada, bob, held, player, submit, runUntil, startTest } = await workbench({
      workers: 2,
    });
    await runUntil(await submit(player("duellist"), { score: 5 }), "gate");
    const ids = [];
    for (const author of [ada, bob, ada, bob]) ids.push(await startTest(author, { isDraft: true }));
    const isTest = ({ bots }) => bots.some(({ isDraft }) => isDraft);
    for (let step = 0; step < 6; step++) await held.find((job) => !isTest(job)).finish();
    expect(held.map(isTest).sort()).toEqual([false, false, false, true]);
    expect(core.testView(bob, ids[1])).toMatchObject({ status: "queued", jobsAhead: 4 });
  });
});

describe("knowing where I stand", () => {
  test("an old version can be submitted again, by its owner alone", async () => {
    const { core, ada, bob, address, run, ranked } = await workbench();
    const first = await ranked(ada, { score: 1 });
    await ranked(ada, { score: 2 });
    await expect(core.resubmit(bob, first)).rejects.toThrow("no submission");
    const { id } = await core.resubmit(ada, first);
    await run();
    expect(await core.submissionSource(ada, id)).toEqual(await core.submissionSource(ada, first));
    const versions = core.listVersions(ada, { ...address, limit: 9 });
    expect(versions.map(({ version, status }) => `${version} ${status}`)).toEqual([
      "3 ranked",
      "2 replaced",
      "1 replaced",
    ]);
  });

  test("results by seat and by opponent, the filters and the history all add up to the record", async () => {
    const { core, ada, bob, address, ranked, report } = await workbench();
    await ranked(bob, { score: 1 });
    const id = await ranked(ada, { score: 2 });
    const { wins, losses, rating, matches } = report(id).place;
    const { bySeat, byOpponent } = core.breakdown(null, id);
    expect(bySeat.map((seat) => seat.wins + seat.losses)).toEqual([35, 35]);
    expect(byOpponent.find(({ player }) => player.name === "bob")).toMatchObject({
      wins,
      losses: 0,
    });
    const having = (result) =>
      core.listMatches(null, { submissionId: id, result, limit: 100 }).matches;
    // The check match was lost too, and is not rated.
    expect([having("win").length, having("loss").length, having("fault").length]).toEqual([
      wins,
      losses + 1,
      0,
    ]);
    const history = core.ratingHistory(null, { ...address, playerId: ada.id });
    expect(history).toHaveLength(matches);
    expect(history.at(-1)).toMatchObject({ rating, version: 1, league: "wood-2" });
    const historyOf = (version) =>
      core.ratingHistory(null, { ...address, playerId: ada.id, version });
    expect([historyOf(1), historyOf(2)]).toEqual([history, []]);
  });

  test("a rank comes with a range that holds it: narrow for a clear last, and wide among equals", async () => {
    const { core, ada, player, address, ranked } = await workbench();
    const board = (league) => core.leaderboard(null, { ...address, league, page: 1, pageSize: 9 });
    await ranked(player("equal of the house bot"), { score: 5 });
    await ranked(ada, { score: 1 });
    const isFitted = () => board("wood-2").entries.at(-1).likelyRanks?.low === 3;
    await vi.waitUntil(isFitted, 4 * 60_000);
    expect(board("wood-2").entries.map(({ likelyRanks }) => likelyRanks)).toEqual([
      { low: 1, high: 2 },
      { low: 1, high: 2 },
      { low: 3, high: 3 },
    ]);
  });

  test("a waiting submission knows how many jobs are ahead of it", async () => {
    const { player, submit, report } = await workbench();
    const ids = [];
    for (const name of ["a", "b", "c", "d"]) ids.push(await submit(player(name), {}));
    expect(ids.map((id) => report(id).jobsAhead)).toEqual([0, 0, 2, 3]);
  });
});

describe("a comparison of two versions", () => {
  test("it finds the better one, rates nothing, and stays out of the lists", async () => {
    const { core, ada, bob, ranked, report, runAndWait } = await workbench();
    const [oldId, newId] = [await ranked(ada, { score: 1 }), await ranked(ada, { score: 2 })];
    const before = [report(newId).place.matches, core.listMatches(null, { limit: 1 })];
    await expect(core.startComparison(bob, { newId, oldId })).rejects.toThrow("no submission");
    const { id } = await core.startComparison(ada, { newId, oldId });
    await expect(core.startComparison(ada, { newId, oldId })).rejects.toThrow("still running");
    await runAndWait(() => core.comparisonView(ada, id).isOver);

    expect(core.comparisonView(ada, id).result).toMatchObject({ verdict: "better", losses: 0 });
    expect([report(newId).place.matches, core.listMatches(null, { limit: 1 })]).toEqual(before);
    const [second, first] = core.listMatches(ada, { seriesId: id, limit: 2 }).matches;
    expect(first.seed).toBe(second.seed);
    expect(first.seats).toEqual(second.seats.toReversed());
    expect(() => core.comparisonView(bob, id)).toThrow("no comparison");
  });

  test("it lists the losses that it counts, and none that was played after the verdict", async () => {
    const { core, ada, ranked, runAndWait } = await workbench();
    const [oldId, newId] = [await ranked(ada, { score: 2 }), await ranked(ada, { score: 1 })];
    const { id } = await core.startComparison(ada, { newId, oldId });
    const listed = (more) => {
      const filter = countedLosses(core.comparisonView(ada, id));
      return core.listMatches(ada, { ...filter, limit: 99, ...more }).matches;
    };
    expect(listed()).toEqual([]);
    await runAndWait(() => core.comparisonView(ada, id).isOver);

    const { losses } = core.comparisonView(ada, id).result;
    expect(listed({ before: undefined }).length).toBeGreaterThan(losses);
    expect(listed()).toHaveLength(losses);
  });

  test("it waits for every other player's match, and can be stopped", async () => {
    const { core, ada, bob, held, ranked, run, runUntil, submit } = await workbench();
    const [oldId, newId] = [await ranked(ada, { score: 1 }), await ranked(ada, { score: 2 })];
    const { id } = await core.startComparison(ada, { newId, oldId });
    await vi.waitUntil(() => held.length > 0, 4 * 60_000);
    await runUntil(await submit(bob, { score: 3 }), "ranked");
    expect(core.listMatches(ada, { seriesId: id, limit: 99 }).matches.length).toBeLessThanOrEqual(
      8,
    );
    core.stopComparison(ada, id);
    await run();
    expect(core.comparisonView(ada, id).isOver).toBe(true);
  });
});
