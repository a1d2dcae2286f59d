import { describe, expect, test } from "vitest";
import {
  enter,
  exported,
  FINAL,
  inHours,
  openContest,
  playFinal,
  playMarks,
  skipHours,
} from "../support/contest";

const namesIn = (contest, table) => exported(contest, table).map(({ player }) => player);
const logOf = ({ core }) => core.listActions().map(({ text }) => text);
const knockout = (ladder) => ({ ladder, name: "Cup", format: "knockout", bestOf: 4, entrants: 8 });

async function winnerOf({ core, runAndWait }, id) {
  await runAndWait(() => core.tournamentView(null, id).isOver);
  const { entrants, state } = core.tournamentView(null, id);
  return entrants[state.standings[0].entrant].player.name;
}

describe("an organiser's own bot", () => {
  test("plays on the ladder, but not in the standings, a tournament, the final or the marks", async () => {
    const contest = await openContest();
    const { core, teacher, slug } = contest;
    await contest.submit(teacher, { score: 99 });
    await enter(contest, { ada: 9, bob: 8 });
    expect(namesIn(contest, "standings")).toEqual(expect.not.arrayContaining(["teacher"]));
    expect(contest.board("silver").entries).toContainEqual(
      expect.objectContaining({ player: "teacher", isOutOfCompetition: true }),
    );
    expect(await winnerOf(contest, core.createTournament(teacher, knockout(slug)).id)).toBe("ada");
    skipHours(10);
    await playFinal(contest);
    await playMarks(contest);
    expect(core.finalLog(null, slug).entrants).toHaveLength(2);
    for (const table of ["standings", "marks"])
      expect(namesIn(contest, table)).toEqual(["ada", "bob"]);
  });

  test("competes if it is put into competition", async () => {
    const contest = await openContest();
    await contest.submit(contest.teacher, { score: 9 });
    await contest.run();
    const entry = { ladder: contest.slug, playerId: contest.teacher.id, status: "competing" };
    await contest.api.contests.setEntryStatus(entry);
    expect(namesIn(contest, "standings")).toEqual(["teacher"]);
  });

  test("is that of a player who becomes an organiser before the deadline, and not after", async () => {
    const contest = await openContest();
    const { ada, bob } = await enter(contest, { ada: 9, bob: 8 });
    contest.core.setOrganiser(contest.teacher, ada.id, true);
    skipHours(10);
    contest.core.setOrganiser(contest.teacher, bob.id, true);
    expect(namesIn(contest, "standings")).toEqual(["bob"]);
  });
});

test("a withdrawn entry leaves the board and can't submit, until it is put back", async () => {
  const contest = await openContest();
  const { core, api, teacher, slug: ladder } = contest;
  const { ada } = await enter(contest, { ada: 9 });
  await api.contests.setEntryStatus({ ladder, playerId: ada.id, status: "withdrawn" });
  for (const isDisabled of [true, false]) core.setDisabled(teacher, ada.id, isDisabled);
  await contest.run();
  expect(contest.namesOn("silver")).toEqual([]);
  expect(exported(contest, "standings")).toMatchObject([{ rank: null, status: "withdrawn" }]);
  await expect(contest.submit(ada, {})).rejects.toThrow("has withdrawn your entry");
  await api.contests.setEntryStatus({ ladder, playerId: ada.id, status: "competing" });
  await contest.run();
  expect(contest.report(ada.bot)).toMatchObject({ status: "ranked", league: "silver" });
  await expect(
    api.contests.setEntryStatus({ ladder, playerId: 1, status: "withdrawn" }),
  ).rejects.toThrow("not in this contest");
});

describe("a disabled player's bot", () => {
  test.each([
    ["before its first match", () => {}],
    [
      "while a worker has its match",
      (contest) => contest.runAndWait(() => contest.held.length > 0),
    ],
  ])("forfeits a knockout, %s", async (_when, wait) => {
    const contest = await openContest();
    const { core, teacher, slug } = contest;
    const { ada } = await enter(contest, { ada: 9, bob: 8, cy: 7, dee: 6 });
    const { id } = core.createTournament(teacher, knockout(slug));
    await wait(contest);
    core.setDisabled(teacher, ada.id, true);
    expect(await winnerOf(contest, id)).toBe("bob");
    expect(core.listMatches(teacher, { seriesId: id, playerId: ada.id, limit: 9 }).matches).toEqual(
      [],
    );
  });

  test("forfeits what is left of a final", async () => {
    const contest = await openContest();
    const { core, teacher, slug } = contest;
    const { ada } = await enter(contest, { ada: 9, bob: 8, cy: 7 });
    skipHours(10);
    core.startFinal(teacher, slug, FINAL);
    await contest.runAndWait(() => contest.held.length > 0);
    core.setDisabled(teacher, ada.id, true);
    await contest.runAndWait(() => core.contestResults(null, slug).final.status === "over");
    const { wins, losses } = core
      .contestResults(null, slug)
      .places.find(({ player }) => player.id === ada.id).final;
    expect([wins, losses > 0]).toEqual([0, true]);
  });
});

describe("the log tells only what happened", () => {
  test("a finished tournament can't be stopped", async () => {
    const contest = await openContest();
    await enter(contest, { ada: 9, bob: 8 });
    const { id } = contest.core.createTournament(contest.teacher, knockout(contest.slug));
    await winnerOf(contest, id);
    const before = logOf(contest);
    await expect(contest.api.tournaments.stop({ id })).rejects.toThrow("over already");
    expect(logOf(contest)).toEqual(before);
  });

  test("an act that changes nothing is not logged", async () => {
    const contest = await openContest();
    const { api, slug: ladder } = contest;
    const before = logOf(contest);
    await api.console.setPaused({ ladder, isPaused: false });
    await api.console.setRegistration({ isOpen: true });
    await api.console.setOrganiser({ id: contest.player("ada").id, isOrganiser: false });
    await api.site.retryFailures();
    await api.contests.moveDeadline({
      ladder,
      endsAt: (await api.contests.get({ ladder })).contest.endsAt,
    });
    expect(logOf(contest)).toEqual(before);
  });
});

describe("a contest", () => {
  test.each([-1, 1])("that starts in %d hours can be ended now, and reopened", async (hours) => {
    const contest = await openContest({ startsAt: inHours(hours) });
    const { api, slug: ladder } = contest;
    const ada = contest.player("ada");
    await api.contests.endNow({ ladder });
    await contest.tick();
    await expect(contest.submit(ada, {})).rejects.toThrow("closed at");
    await expect(api.contests.endNow({ ladder })).rejects.toThrow("ended already");
    await api.contests.moveDeadline({ ladder, endsAt: inHours(1).toJSON() });
    await contest.submit(ada, {});
    await contest.run();
    expect(exported(contest, "standings")).toMatchObject([{ rank: 1, player: "ada" }]);
  });

  test("can be renamed and redescribed, and keeps its address", async () => {
    const contest = await openContest();
    const { api, slug: ladder } = contest;
    await api.contests.edit({ ladder, name: " Summer  Cup", description: "Cake." });
    await api.contests.edit({ ladder, name: "Summer Cup" });
    await expect(api.contests.edit({ ladder, name: "" })).rejects.toThrow("can't be empty");
    expect((await api.contests.get({ ladder })).contest).toMatchObject({
      name: "Summer Cup",
      description: "Cake.",
    });
    expect(logOf(contest)).toEqual([
      "changed the description of “Summer Cup”",
      "renamed “Spring Cup” to “Summer Cup”",
      "created “Spring Cup”",
    ]);
  });

  test("can be archived once it is over, and keeps its results", async () => {
    const contest = await openContest();
    const { api, slug: ladder } = contest;
    await enter(contest, { ada: 9 });
    await expect(api.contests.setArchived({ ladder, isArchived: true })).rejects.toThrow(
      "End this contest",
    );
    skipHours(10);
    await api.contests.setArchived({ ladder, isArchived: true });
    expect(await api.contests.list()).toMatchObject([{ contest: { isArchived: true } }]);
    expect(namesIn(contest, "standings")).toEqual(["ada"]);
  });
});
