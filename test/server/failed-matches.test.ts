import { describe, expect, test, vi } from "vitest";
import { finalStandings } from "@/ranking";
import { enter, exported, FINAL, openContest, skipHours } from "../support/contest";
import { ORGANISER, openIdleLadder, openLadder } from "../support/cranked-ladder";

/** Storing this result throws, which fails its match at once. */
const UNSTORABLE = { status: "played", cpuMs: 1 };

/** Fails the next match that a worker gets, plays all the others, and gives the failure. */
async function failNextMatch(ladder) {
  await ladder.runAndWait(() => ladder.held.length > 0);
  await ladder.held[0].finish(UNSTORABLE);
  await ladder.tick();
  return ladder.core.listFailures(ORGANISER)[0];
}

describe("an error while a result is recorded", () => {
  test("fails that match, on every start, and the server carries on", async () => {
    const first = await openIdleLadder();
    const stuck = await first.submit(first.player("ada"), { score: 1 });
    await first.runUntil(stuck, "checking");
    first.sqlite.exec(`create trigger bug before insert on replays
      when (select challenger_id from matches where id = new.match_id) = ${stuck}
      begin select raise(abort, 'a bug'); end`);
    await first.run();
    await first.core.close();

    const second = await openLadder({ dataFolder: first.dataFolder });
    const other = await second.submit(second.player("bob"), { score: 1 });
    await second.run();
    expect(second.core.listFailures(ORGANISER)).toMatchObject([
      { submissionId: stuck, matchKind: "check", message: expect.stringContaining("a bug") },
    ]);
    expect([second.report(stuck).isHeld, second.report(other).status]).toEqual([true, "ranked"]);
  });

  test("or while a match is paired, or a contest closed, stops nothing else", async () => {
    const contest = await openContest();
    contest.sqlite.exec(`
      create trigger pairing before insert on matches when new.kind = 'ranking'
      begin select raise(abort, 'a bug'); end;
      create trigger closing before insert on placings begin select raise(abort, 'a bug'); end`);
    const { ada } = await enter(contest, { ada: 1 });
    skipHours(10);
    await contest.tick();
    expect(contest.report(ada.bot).status).toBe("ranked");
  });
});

describe("a match that keeps failing", () => {
  async function heldUp(start) {
    const contest = await openContest();
    await enter(contest, { ada: 9, bob: 8 });
    skipHours(10);
    await start(contest);
    return { ...contest, failure: await failNextMatch(contest) };
  }
  const startFinal = ({ core, teacher, slug }) => core.startFinal(teacher, slug, FINAL);

  async function finish({ core, slug, runAndWait }) {
    await runAndWait(() => core.contestResults(null, slug).final.status === "over");
    const { games } = core.finalLog(null, slug);
    const scores = core
      .contestResults(null, slug)
      .places.map(({ final }) => [final.wins, final.draws, final.losses]);
    expect(
      finalStandings(2, games).map(({ wins, draws, losses }) => [wins, draws, losses]),
    ).toEqual(scores);
    return scores;
  }

  test("can be voided, and the final ends without it", async () => {
    const contest = await heldUp(startFinal);
    const { id } = contest.failure;
    await contest.api.console.voidMatch({ id });
    expect(await finish(contest)).toEqual([
      [7, 0, 0],
      [0, 0, 7],
    ]);
    await expect(contest.api.console.voidMatch({ id })).rejects.toThrow("not among the failures");
    expect(contest.core.listActions()[0].text).toBe(`voided match ${id} in “Spring Cup”`);
  });

  test("can be forfeited by either bot", async () => {
    const contest = await heldUp(startFinal);
    const { id, bots } = contest.failure;
    const seat = bots.findIndex(({ player }) => player.name === "ada");
    await contest.api.console.forfeitMatch({ id, seat });
    expect(await finish(contest)).toEqual([
      [7, 0, 1],
      [1, 0, 7],
    ]);
  });

  test("costs no mark when it is voided, and the student can be marked again", async () => {
    const contest = await heldUp(({ core, teacher, slug }) => core.startMarks(teacher, slug, 2));
    const { core, api, teacher, slug, failure } = contest;
    await api.console.voidMatch({ id: failure.id });
    await contest.runAndWait(() => core.classMarks(teacher, slug).status === "over");
    const { player } = failure.bots.find((bot) => !bot.player.isHouse);
    const rowOf = (isTheirs) =>
      exported(contest, "marks").find((row) => (row.player === player.name) === isTheirs);
    expect([rowOf(true), rowOf(false)]).toMatchObject([
      { mark: 100, status: "incomplete" },
      { mark: 100, status: "marked" },
    ]);
    await api.contests.markLate({ ladder: slug, playerId: player.id });
    await contest.runAndWait(() => rowOf(true).status === "marked-late");
  });

  test("leaves the mark empty, and not low, if all against one boss are voided", async () => {
    const contest = await openContest();
    const { core, api, teacher, slug, held } = contest;
    await enter(contest, { ada: 9 });
    skipHours(10);
    core.startMarks(teacher, slug, 2);
    await contest.runAndWait(() => held.length === 2);
    for (const job of [...held]) await job.finish(UNSTORABLE);
    for (const { id } of await api.site.failures()) await api.console.voidMatch({ id });
    await contest.runAndWait(() => core.classMarks(teacher, slug).status === "over");
    expect(exported(contest, "marks")).toMatchObject([
      { mark: null, "wood-2": null, bronze: 100, status: "incomplete" },
    ]);
  });

  test.each([
    ["checking", "voidMatch", { status: "ranked", league: "silver" }],
    ["checking", "forfeitMatch", { status: "rejected", message: expect.stringContaining("ruled") }],
    ["gate", "voidMatch", { gates: [{ wins: 10, losses: 0 }, {}, {}] }],
    ["gate", "forfeitMatch", { gates: [{ wins: 11, losses: 1 }, {}, {}] }],
    ["ranking", "voidMatch", { status: "ranked", ranking: { played: 5, total: 5 } }],
  ])("of a bot that is at %s holds up no final after %s", async (stage, ruling, expected) => {
    const contest = await openContest();
    const id = await contest.submit(contest.player("ada"), { score: 9 });
    await contest.runUntil(id, stage);
    const failure = await failNextMatch(contest);
    skipHours(10);
    startFinal(contest);
    const seat = failure.bots.findIndex(({ submissionId }) => submissionId === id);
    await contest.api.console[ruling]({ id: failure.id, seat });
    await contest.runAndWait(
      () => contest.core.contestResults(null, contest.slug).final.status === "over",
    );
    expect(contest.report(id)).toMatchObject(expected);
  });
});

test("a build that keeps failing can be rejected, and the earlier bot plays on", async () => {
  const contest = await openContest();
  const { ada } = await enter(contest, { ada: 1 });
  const id = await contest.submit(ada, { score: 2 });
  for (let attempt = 0; attempt < 3; attempt++) {
    const job = await vi.waitUntil(() => contest.held[0], 60_000);
    await job.finish({ status: "failed", message: "The worker was lost." });
  }
  await contest.api.console.rejectBuild({ id });
  expect([contest.report(id).status, contest.report(ada.bot).status]).toEqual([
    "rejected",
    "ranked",
  ]);
  expect(await contest.api.site.failures()).toEqual([]);
});

test("a build that fails while its player is disabled and enabled is simply tried again", async () => {
  const contest = await openContest();
  const ada = contest.player("ada");
  const id = await contest.submit(ada, {});
  for (const isDisabled of [true, false])
    contest.core.setDisabled(contest.teacher, ada.id, isDisabled);
  // No result at all throws, which fails the build at once.
  await contest.held[0].finish(null);
  await contest.run();
  expect(contest.report(id).status).toBe("ranked");
});
