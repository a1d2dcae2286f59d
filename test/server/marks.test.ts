import { describe, expect, test } from "vitest";
import {
  enter,
  exported,
  NO_PASSWORD,
  openContest,
  playFinal,
  playMarks,
  skipHours,
} from "../support/contest";

const rowOf = (contest, table, name) =>
  exported(contest, table).find(({ player }) => player === name);

describe("disabling a player and enabling them again", () => {
  test.each(["queued", "building", "checking", "gate", "ranking"])(
    "keeps a bot that was %s, and that one is marked",
    async (stage) => {
      const contest = await openContest();
      const { core, teacher, slug } = contest;
      const { ada } = await enter(contest, { ada: 1 });
      core.setPaused(teacher, slug, stage === "queued");
      const newer = await contest.submit(ada, { score: 9 });
      await contest.runUntil(newer, stage);
      core.setDisabled(teacher, ada.id, true);
      core.setPaused(teacher, slug, false);
      skipHours(10);
      await contest.tick();
      core.setDisabled(teacher, ada.id, false);
      await playMarks(contest);
      expect(core.classMarks(teacher, slug).marks).toMatchObject([
        { submissionId: newer, mark: 100 },
      ]);
      expect(contest.namesOn("silver")).toEqual(["ada"]);
    },
  );

  test("keeps the older bot where the newer one does not build", async () => {
    const contest = await openContest();
    const { core, teacher, slug } = contest;
    const { ada } = await enter(contest, { ada: 9 });
    await contest.submit(ada, { breaks: "line 1" });
    for (const isDisabled of [true, false, true, false])
      core.setDisabled(teacher, ada.id, isDisabled);
    skipHours(10);
    await playMarks(contest);
    expect(core.classMarks(teacher, slug).marks).toMatchObject([
      { submissionId: ada.bot, mark: 100 },
    ]);
  });

  test("across the deadline still gives them a place in the final, by a logged correction", async () => {
    const contest = await openContest();
    const { core, teacher, slug } = contest;
    const { ada } = await enter(contest, { ada: 9, bob: 8 });
    core.setDisabled(teacher, ada.id, true);
    skipHours(10);
    await contest.tick();
    expect(rowOf(contest, "standings", "ada")).toMatchObject({ rank: null, status: "disabled" });
    core.setDisabled(teacher, ada.id, false);
    await playFinal(contest);
    expect(rowOf(contest, "standings", "ada")).toMatchObject({ rank: 1, status: "ranked" });
    expect(core.listCorrections(teacher, slug)).toMatchObject([{ subject: { name: "ada" } }]);
  });
});

describe("a student who returns after the standings were recorded", () => {
  test("from a withdrawal gets the place of the bot that was in the queue", async () => {
    const contest = await openContest();
    const { api, slug: ladder } = contest;
    const ada = contest.player("ada");
    await contest.submit(ada, { score: 9 });
    await api.contests.setEntryStatus({ ladder, playerId: ada.id, status: "withdrawn" });
    skipHours(10);
    await contest.tick();
    await api.contests.setEntryStatus({ ladder, playerId: ada.id, status: "competing" });
    await contest.tick();
    expect(exported(contest, "standings")).toMatchObject([{ rank: 1, league: "silver" }]);
  });

  test("is not rated against what is left of a deleted account's bot", async () => {
    const contest = await openContest();
    const { core, teacher } = contest;
    const { bob } = await enter(contest, { bob: 8 });
    const ada = contest.player("ada");
    const submissionId = await contest.submit(ada, { score: 9 });
    core.setDisabled(teacher, ada.id, true);
    skipHours(10);
    await contest.tick();
    await core.deleteAccount(bob, NO_PASSWORD);
    core.setDisabled(teacher, ada.id, false);
    await contest.tick();
    expect(contest.report(submissionId).ranking.played).toBe(6);

    expect(
      contest.board("silver").entries.find(({ playerId }) => playerId === bob.id).matches,
    ).toBe(6);
  });
});

describe("a student who is disabled when the marking starts", () => {
  async function markedWithoutAda() {
    const contest = await openContest();
    const people = await enter(contest, { ada: 9, bob: 5 });
    contest.core.setDisabled(contest.teacher, people.ada.id, true);
    skipHours(10);
    await playMarks(contest);
    const markLate = ({ id }) =>
      contest.api.contests.markLate({ ladder: contest.slug, playerId: id });
    return { ...contest, ...people, markLate };
  }

  test("has no mark, which is not a 0, and a status that says so", async () => {
    expect(exported(await markedWithoutAda(), "marks")).toMatchObject([
      { player: "ada", mark: null, bronze: null, status: "not-marked" },
      { player: "bob", mark: 50, status: "marked" },
    ]);
  });

  test("is marked later on the same seeds, once, and nobody else's mark moves", async () => {
    const contest = await markedWithoutAda();
    const { core, teacher, slug, ada, bob, markLate } = contest;
    const bobsRow = rowOf(contest, "marks", "bob");
    await expect(markLate(ada)).rejects.toThrow("Enable their account first");
    await expect(markLate(bob)).rejects.toThrow("has a mark already");
    core.setDisabled(teacher, ada.id, false);
    await markLate(ada);
    await expect(markLate(ada)).rejects.toThrow("being marked already");
    await contest.runAndWait(() => rowOf(contest, "marks", "ada").status === "marked-late");

    expect(exported(contest, "marks")).toEqual([expect.objectContaining({ mark: 100 }), bobsRow]);
    const gamesOf = ({ id }) =>
      core
        .listMatches(teacher, { playerId: id, limit: 999 })
        .matches.filter(({ kind }) => kind === "marks")
        .map(({ seed, seats }) =>
          [seed, seats.map(({ player }) => player.isHouse && player.name)].join(),
        )
        .sort();
    expect(gamesOf(ada)).toHaveLength(6);
    expect(gamesOf(ada)).toEqual(gamesOf(bob));
    await expect(markLate(ada)).rejects.toThrow("has a mark already");
    expect(core.listCorrections(teacher, slug)[0].text).toContain("late marking");
  });
});

test("a student who is disabled during the marking keeps their mark", async () => {
  const contest = await openContest();
  const { core, teacher, slug } = contest;
  const { ada } = await enter(contest, { ada: 9 });
  skipHours(10);
  core.startMarks(teacher, slug, 2);
  await contest.runAndWait(() => contest.held.length > 0);
  core.setDisabled(teacher, ada.id, true);
  await contest.runAndWait(() => core.classMarks(teacher, slug).status === "over");
  expect(exported(contest, "marks")).toMatchObject([{ mark: 100, status: "marked" }]);
});
