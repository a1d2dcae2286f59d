import { describe, expect, test } from "vitest";
import { statementText } from "@/catalogue/built-in";
import { bossOf, hintOn, LEAGUES, TRIAL } from "@/engine";
import { findGame } from "@/games";
import { enter, NO_PASSWORD, openContest } from "../support/contest";
import { ORGANISER, openIdleLadder } from "../support/cranked-ladder";

async function played(ladder, player, bot, more) {
  const id = await ladder.submit(player, bot, more);
  await ladder.run();
  return id;
}

describe("after a lost gate", () => {
  test("a duel gives its closest loss and the hint on its boss, and one that was won gives none", async () => {
    const ladder = await openIdleLadder();
    const id = await ladder.submit(ladder.player("ada"), { score: { "wood-2": 9, "wood-1": 1 } });
    await ladder.run(() => ladder.report(id).gates[1]?.losses > 0);
    const [next] = ladder.held;
    next.bots.find(({ score }) => score !== 5).score = 4;
    await next.finish();
    await ladder.run();

    const [won, lost] = ladder.report(id).gates;
    expect(won.advice).toBeNull();
    expect(lost.advice).toEqual({
      lostByFault: 0,
      didFaultsDecide: false,
      closestLoss: {
        matchId: lost.games.find(({ score }) => score === 4).matchId,
        scores: [4, 5],
        turns: 1,
      },
      hint: hintOn(statementText(ladder.game), bossOf(ladder.game, "wood-1")),
    });
    expect(ladder.report(id).faults).toBeNull();
  });

  test.each([
    [9, { lostByFault: 20, didFaultsDecide: true, closestLoss: null }],
    [1, { lostByFault: 5, didFaultsDecide: false, closestLoss: { scores: [1, 5] } }],
  ])(
    "a bot that scores %i when it does not crash is told whether faults decided",
    async (score, advice) => {
      const ladder = await openIdleLadder();
      const id = await played(ladder, ladder.player("ada"), { score, faultsOn: [1] });
      expect(ladder.report(id).gates[0].advice).toMatchObject(advice);
    },
  );

  test("a trial gives its hint, and its failed games are among the bot's losses", async () => {
    const game = findGame("tetris");
    const ladder = await openIdleLadder({ game });
    const id = await played(ladder, ladder.player("ada"), { score: 40 });
    expect(ladder.report(id).gates[0].advice).toMatchObject({
      closestLoss: { scores: [40] },
      hint: hintOn(statementText(game), TRIAL),
    });
    const trials = (result) =>
      ladder.core
        .listMatches(null, { submissionId: id, result, limit: 100 })
        .matches.filter(({ kind }) => kind === "trial");
    expect([trials("loss").length, trials("win").length]).toEqual([10, 0]);
  });
});

describe("a bot that faults", () => {
  test("its owner is offered the last sound version, and shown its stderr", async () => {
    const ladder = await openIdleLadder();
    const [ada, bob] = [ladder.player("ada"), ladder.player("bob")];
    const sound = await played(ladder, ada, { score: 4 });
    await played(ladder, ada, { score: 3, faultsOn: [1] });
    await played(ladder, ada, { breaks: "It does not parse." });
    const id = await played(ladder, ada, { score: 4, faultsOn: [1], says: "IndexError" });

    const record = { matches: 70, count: 35, isTelling: true, isOneKind: true };
    expect(ladder.report(id, ada).faults).toMatchObject({
      ...record,
      latest: { fault: { kind: "crash" }, stderr: "IndexError" },
      soundVersion: { id: sound, version: 1 },
    });
    expect(ladder.report(id, bob).faults).toMatchObject({
      ...record,
      latest: { stderr: null },
      soundVersion: null,
    });
    await ladder.core.resubmit(ada, sound);
    await ladder.run();
    expect(ladder.report(id, ada).faults.soundVersion).toBeNull();
  });

  test("a crash in a check shows its stderr to its owner and organisers alone", async () => {
    const ladder = await openIdleLadder();
    const [ada, bob] = [ladder.player("ada"), ladder.player("bob")];
    const id = await played(ladder, ada, { faultsIn: ["wood-2"], says: "NameError\n" });
    const seenBy = (user) => ladder.report(id, user).checks.at(-1).stderr;
    expect([ada, ORGANISER, bob, null].map(seenBy)).toEqual(["NameError", "NameError", null, null]);
  });
});

describe("what is said of a bot that has left the board", () => {
  test("a replaced one is provisional only if it had not been ranked", async () => {
    const ladder = await openIdleLadder();
    const ada = ladder.player("ada");
    const ranked = await played(ladder, ada, { score: 1 });
    const cutShort = await ladder.submit(ada, { score: 2 });
    await ladder.runUntil(cutShort, "ranking");
    await played(ladder, ada, { score: 3 });
    expect([ranked, cutShort].map((id) => ladder.report(id))).toMatchObject([
      { status: "replaced", place: { isProvisional: false } },
      { status: "replaced", place: { isProvisional: true } },
    ]);
  });

  test("a deleted player's keeps its language, is marked as erased, and can't be played", async () => {
    const ladder = await openIdleLadder();
    const [ada, bob] = [ladder.player("ada"), ladder.player("bob")];
    const id = await played(ladder, ada, { score: 1 });
    await played(ladder, bob, { score: 1 });
    await ladder.core.deleteAccount(ada, NO_PASSWORD);
    expect(ladder.report(id)).toMatchObject({
      language: "python",
      isErased: true,
      isSuspended: true,
    });
    const rematch = { game: ladder.game.id, language: "python", source: "{}", opponent: id };
    await expect(ladder.core.startTest(bob, { ...rematch, seat: 0 })).rejects.toThrow("was erased");
  });
});

describe("the whole ladder", () => {
  test("lists the user's league first and the rest from the top, and searches them all", async () => {
    const ladder = await openIdleLadder();
    const ada = ladder.player("ada");
    await played(ladder, ada, { score: { "wood-2": 9, "wood-1": 1 } });
    await played(ladder, ladder.player("adam"), { score: 9 });
    const boards = (user, search) =>
      ladder.core.leaderboards(user, { game: ladder.game.id, search, pageSize: 10 });
    const namesFound = (search) =>
      boards(null, search).flatMap(({ league, boss, entries }) =>
        [boss ?? [], entries].flat().map(({ player }) => `${league} ${player}`),
      );
    expect(boards(null).map(({ league }) => league)).toEqual(LEAGUES.toReversed());
    expect(boards(ada).map(({ league }) => league)).toEqual([
      "wood-1",
      "legend",
      "gold",
      "silver",
      "bronze",
      "wood-2",
    ]);
    expect(namesFound("ADA")).toEqual(["legend adam", "wood-1 ada"]);
    expect(namesFound("rusty")).toEqual(["wood-2 rusty"]);
  });

  test("a climb names the version that passed each gate, and a freeze holds it still for others", async () => {
    const contest = await openContest();
    const { ada } = await enter(contest, { ada: 1 });
    await played(contest, ada, { score: { "wood-2": 9, "wood-1": 1 } });
    contest.core.setFrozen(contest.teacher, contest.slug, true);
    await played(contest, ada, { score: { "wood-1": 9, bronze: 1 } });
    const climb = (user) =>
      contest.core
        .climb(user, { ...contest.address, playerId: ada.id })
        .map(({ league, version, tries, verdict }) => [league, version, tries, verdict]);
    expect(climb(ada)).toEqual([
      ["wood-2", 2, 2, "passed"],
      ["wood-1", 3, 2, "passed"],
      ["bronze", 3, 1, "failed"],
    ]);
    expect(climb(null)).toEqual([
      ["wood-2", 2, 2, "passed"],
      ["wood-1", 2, 1, "failed"],
    ]);
  });
});
