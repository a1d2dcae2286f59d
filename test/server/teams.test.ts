import { describe, expect, test } from "vitest";
import { range } from "@/engine";
import { apiOf } from "../support/api";
import { markContest, passDeadline } from "../support/busy-contest";
import { exported, inHours, NO_PASSWORD, openContest, playFinal } from "../support/contest";
import { openTeamContest } from "../support/team-contest";

describe("a team", () => {
  test("keeps its founder's climb, and has one place and one line of versions", async () => {
    const { core, slug, address, ada, bob, play, pair, places } = await openTeamContest();
    await play(ada, { score: 9 });
    await pair(ada, bob);
    await core.renameTeam(bob, slug, "Owls");
    await play(bob, { score: 8 });
    expect(places()).toEqual([["Owls", ["ada", "bob"]]]);
    const versions = core.listVersions(ada, { ...address, limit: 10 });
    expect(versions.map(({ version, sender, league }) => [version, sender.name, league])).toEqual([
      [2, "bob", "silver"],
      [1, "ada", "silver"],
    ]);
    expect(core.submissionReport(null, versions[0].id).sender).toBeNull();
    expect(core.leaderboard(bob, { ...address, page: 1, pageSize: 5 }).me.player).toBe("Owls");
    expect(core.contestOverview(null, slug).contest.members).toBe(3);
    expect(core.profile(null, bob.id).teams).toMatchObject([{ name: "Owls" }]);
  });

  test("is no account, and takes no name from one", async () => {
    const { core, teacher, slug, ada, teamOf } = await openTeamContest();
    await core.renameTeam(ada, slug, "Owls");
    expect(core.findPeople({ search: "owls", page: 1 }).people).toEqual([]);
    expect(() => core.issueResetLink(teacher, teamOf(ada).id)).toThrow(/no account/);
    await expect(
      core.register({ name: "Owls", password: "correct horse", address: "" }),
    ).resolves.toBeDefined();
  });

  test("counts as one against the limits on submissions, tests and storage", async () => {
    const { core, teacher, address, ada, bob, pair, submit, teamOf, run } = await openTeamContest();
    await pair(ada, bob);
    const draft = { ...address, language: "python", source: "{}", opponent: "boss", seat: 0 };
    for (const author of [ada, bob, ada]) await core.startTest(author, draft);
    await expect(core.startTest(bob, draft)).rejects.toThrow(/3 tests waiting/);
    await run(() => true);
    expect(core.queueReport().running.map(({ player }) => player.id)).toContain(teamOf(ada).id);

    core.setQuota(teacher, 1);
    await submit(ada, { note: "a".repeat(600_000) });
    await expect(submit(bob, { note: "b".repeat(600_000) })).rejects.toThrow(/quota/);
    expect(core.ownStorage(bob)).toMatchObject({
      usedBytes: 0,
      teams: [{ usedBytes: expect.toSatisfy((bytes) => bytes > 600_000) }],
    });

    for (const n of range(58)) await submit(n % 2 ? ada : bob, {});
    await expect(submit(bob, {})).rejects.toThrow(/Too many submissions/);
  });

  test("lets any member erase an old source, and nobody else", async () => {
    const { core, ada, bob, cy, pair, play, teamOf } = await openTeamContest();
    await pair(ada, bob);
    const old = await play(ada, { score: 1 });
    await play(ada, { score: 2 });
    await expect(core.eraseOldSources(cy, 0, teamOf(ada).id)).rejects.toThrow(/in no team/);
    expect((await core.eraseOldSources(bob, 0)).submissionIds).toEqual([]);
    expect((await core.eraseOldSources(bob, 0, teamOf(ada).id)).submissionIds).toEqual([old]);
  });
});

describe("invitations", () => {
  test("a full team and a second team are refused by name", async () => {
    const { core, slug, ada, bob, cy, teamOf } = await openTeamContest();
    for (const guest of ["bob", "cy"]) await core.invite(ada, slug, guest);
    await core.invite(cy, slug, "bob");
    await core.acceptInvitation(bob, slug, teamOf(ada).id);
    await expect(core.acceptInvitation(cy, slug, teamOf(ada).id)).rejects.toThrow(
      'The team "ada" is full: a team has at most 2 players.',
    );
    await expect(core.acceptInvitation(bob, slug, teamOf(cy).id)).rejects.toThrow(
      '"bob" is in the team "ada" already',
    );
    expect(teamOf(bob).members).toHaveLength(2);
  });

  test.each([
    ["nobody", /Nobody called "nobody" has joined/],
    ["ADA", /That is you/],
    ["teacher", /organiser, who can read all code/],
  ])("inviting %s is refused, and founds no team", async (name, message) => {
    const { core, slug, teacher, ada, teamOf } = await openTeamContest();
    await core.joinContest(teacher, { ladder: slug });
    await expect(core.invite(ada, slug, name)).rejects.toThrow(message);
    expect(teamOf(ada)).toBeNull();
  });

  test("one that is withdrawn, declined or never made lets nobody in", async () => {
    const { core, slug, ada, bob, cy, teamOf } = await openTeamContest();
    await core.invite(ada, slug, "bob");
    const { id } = teamOf(ada);
    const refused = (person) =>
      expect(core.acceptInvitation(person, slug, id)).rejects.toThrow(/no invitation/);
    await refused(cy);
    await core.withdrawInvitation(ada, slug, bob.id);
    await refused(bob);
    await core.invite(ada, slug, "bob");
    await core.declineInvitation(bob, slug, id);
    await refused(bob);
  });

  test("one to a team of another contest can't be accepted in this one", async () => {
    const { core, teacher, game, slug, ada, bob, teamOf } = await openTeamContest();
    await core.invite(ada, slug, "bob");
    const dates = { startsAt: inHours(-1).toJSON(), endsAt: inHours(1).toJSON() };
    const { ladder } = await apiOf(core, teacher).contests.create({
      name: "Other",
      game: game.id,
      teamSize: 2,
      ...dates,
    });
    await expect(core.acceptInvitation(bob, ladder, teamOf(ada).id)).rejects.toThrow(
      /not in this contest/,
    );
  });

  test("a guest's own bots leave the board, and stay theirs to read", async () => {
    const { core, slug, ada, bob, play, pair, places, namesOn } = await openTeamContest();
    await play(ada, { score: 1 });
    const own = await play(bob, { score: 2 });
    await pair(ada, bob);
    expect(places()).toEqual([["ada", ["ada", "bob"]]]);
    expect(namesOn("wood-2")).toEqual(["ada"]);
    expect(core.ownTeam(bob, slug).formerTeams).toMatchObject([{ name: "bob" }]);
    expect((await core.submissionSource(bob, own)).files).toHaveLength(1);
    await expect(core.submissionSource(ada, own)).rejects.toThrow(/Only a bot's owner/);
  });

  test("teams are locked at the deadline, for organisers too", async () => {
    const contest = await openTeamContest();
    const { core, slug, teacher, ada, bob, cy, pair, enrol } = contest;
    await pair(ada, bob);
    passDeadline(contest, slug);
    await expect(core.leaveOwnTeam(bob, slug)).rejects.toThrow(/locked/);
    await expect(core.invite(cy, slug, "bob")).rejects.toThrow(/locked/);
    expect(() => core.moveToTeam(teacher, { ladder: slug, playerId: bob.id })).toThrow(/locked/);
    expect(() => enrol("name,team\nada,ada\ncy,Larks")).toThrow(/Row 3: Teams were locked/);
  });
});

describe("when a member goes", () => {
  test("the team plays on without its founder's name, and the founder starts again", async () => {
    const { core, slug, ada, bob, play, pair, places, report } = await openTeamContest();
    await play(ada, { score: 9 });
    await pair(ada, bob);
    await core.leaveOwnTeam(ada, slug);
    expect(report(await play(ada, { score: 1 }))).toMatchObject({ version: 1, league: "wood-2" });
    expect(places()).toEqual([
      [expect.stringMatching(/^Unnamed team/), ["bob"]],
      ["ada", ["ada"]],
    ]);
  });

  test.each([
    ["before", false],
    ["after", true],
  ])(
    "a deleted account leaves the bot to the team %s the deadline, and the last one erases it",
    async (_when, isOver) => {
      const contest = await openTeamContest();
      const { core, slug, sqlite, ada, bob, play, pair, report } = contest;
      await pair(ada, bob);
      const id = await play(ada, { score: 9, says: "hello" });
      if (isOver) await markContest(contest);
      await core.deleteAccount(ada, NO_PASSWORD);
      expect(report(id, bob)).toMatchObject({
        status: "ranked",
        isErased: false,
        player: { name: expect.stringMatching(/^Unnamed team/) },
        sender: { name: "Deleted player" },
      });
      expect((await core.submissionSource(bob, id)).files[0].text).toContain("hello");

      await core.deleteAccount(bob, NO_PASSWORD);
      expect(report(id)).toMatchObject({ isErased: true, player: { name: "Deleted player" } });
      expect(
        sqlite
          .prepare("select count(*) from source_files where content like '%hello%'")
          .pluck()
          .get(),
      ).toBe(0);
      expect(core.contestResults(null, slug).places).toHaveLength(isOver ? 1 : 0);
    },
  );

  test("a player who leaves, or is moved back, has their own bots again", async () => {
    const { core, teacher, slug, ada, bob, play, pair, places, run } = await openTeamContest();
    await play(ada, { score: 9 });
    await pair(bob, ada);
    await core.leaveOwnTeam(ada, slug);
    await run();
    expect(places()).toEqual([["ada", ["ada"]]]);
    for (const team of ["bob", "Solo"])
      core.moveToTeam(teacher, { ladder: slug, playerId: ada.id, team });
    await run();
    expect(core.contestResults(null, slug).places).toMatchObject([
      { player: { name: "Solo" }, league: "silver" },
    ]);
  });

  test("a former teammate's deletion leaves an emptied team's code to its last member", async () => {
    const { core, slug, ada, bob, cy, play, pair } = await openTeamContest();
    const id = await play(ada, { score: 1 });
    await pair(ada, bob);
    await core.leaveOwnTeam(bob, slug);
    await pair(cy, ada);
    await core.deleteAccount(bob, NO_PASSWORD);
    expect((await core.submissionSource(ada, id)).files[0].text).toBe('{"score":1}');
    await core.deleteAccount(ada, NO_PASSWORD);
    expect(core.submissionReport(null, id)).toMatchObject({
      isErased: true,
      player: { name: "Deleted player" },
    });
  });

  test("a freeze hides nobody's code from them when they change teams", async () => {
    const { core, teacher, slug, ada, bob, play, pair, report } = await openTeamContest();
    core.setFrozen(teacher, slug, true);
    const own = await play(bob, { score: 1 });
    await pair(ada, bob);
    expect(report(own, bob).isSourceOpen).toBe(true);
    expect(core.profile(bob, report(own, bob).player.id).recentSubmissions).toHaveLength(1);
    const shared = await play(bob, { score: 2 });
    await core.leaveOwnTeam(bob, slug);
    expect((await core.submissionSource(bob, shared)).files).toHaveLength(1);
    expect(() => report(shared, bob)).toThrow(/freeze/);
  });

  test("a team that is left empty stops its comparison, and a player's first tests stay listed", async () => {
    const { core, teacher, address, ada, bob, play, pair } = await openTeamContest();
    await core.startTest(bob, {
      ...address,
      language: "python",
      source: "{}",
      opponent: "boss",
      seat: 0,
    });
    const [oldId, newId] = [await play(bob, { score: 1 }), await play(bob, { score: 2 })];
    expect(core.listTests(bob, address)).toHaveLength(1);
    const { id } = await core.startComparison(bob, { newId, oldId });
    await pair(ada, bob);
    expect(core.comparisonView(teacher, id).isOver).toBe(true);
  });

  test("a deleted account gives up its seat when the deadline is moved", async () => {
    const contest = await openTeamContest();
    const { core, teacher, slug, ada, bob, cy, pair, teamOf } = contest;
    await pair(ada, bob);
    passDeadline(contest, slug);
    await core.deleteAccount(ada, NO_PASSWORD);
    core.moveDeadline(teacher, slug, inHours(1));
    await pair(bob, cy);
    expect(teamOf(bob).members.map(({ name }) => name)).toEqual(["bob", "cy"]);
  });

  test.each([
    ["before", false],
    ["after", true],
  ])(
    "one member who is disqualified %s the deadline is named, and can't harm the team",
    async (_when, isOver) => {
      const contest = await openTeamContest();
      const { core, teacher, slug, ada, bob, play, pair, places, teamOf } = contest;
      await pair(ada, bob);
      const old = await play(ada, { score: 1 });
      await play(ada, { score: 2 });
      if (isOver) passDeadline(contest, slug);
      const set = ({ id }, status) =>
        core.setEntryStatus(teacher, { ladder: slug, playerId: id, status, reason: "Why not" });
      set(bob, "disqualified");
      for (const status of ["withdrawn", "competing"]) set(teamOf(ada), status);
      expect(places()).toEqual([["ada", ["ada"]]]);
      expect(core.contestResults(null, slug).disqualified).toMatchObject([{ name: "bob" }]);
      await expect(core.eraseSource(bob, old)).rejects.toThrow(
        isOver ? /disqualified/ : /no submission/,
      );
    },
  );

  test("a team plays while any member may, and comes back with one", async () => {
    const { core, teacher, ada, bob, play, pair, namesOn, run } = await openTeamContest();
    await pair(ada, bob);
    await play(ada, { score: 1 });
    core.setDisabled(teacher, ada.id, true);
    expect(namesOn("wood-2")).toEqual(["ada"]);
    core.setDisabled(teacher, bob.id, true);
    expect(namesOn("wood-2")).toEqual([]);
    core.setDisabled(teacher, ada.id, false);
    await run();
    expect(namesOn("wood-2")).toEqual(["ada"]);
  });

  test("a disqualified team can't be left for a new start", async () => {
    const { core, teacher, slug, ada, bob, play, pair, teamOf, places, submit } =
      await openTeamContest();
    await pair(ada, bob);
    await play(ada, { score: 1 });
    core.setEntryStatus(teacher, {
      ladder: slug,
      playerId: teamOf(ada).id,
      status: "disqualified",
      reason: "Copied",
    });
    expect(places()).toEqual([]);
    await expect(core.leaveOwnTeam(bob, slug)).rejects.toThrow(/disqualified your entry/);
    await expect(submit(bob, {})).rejects.toThrow(/disqualified your entry/);
  });

  test("a new organiser leaves their teammates, who go on competing", async () => {
    const { core, teacher, ada, bob, play, pair, places } = await openTeamContest();
    await pair(ada, bob);
    await play(ada, { score: 1 });
    core.setOrganiser(teacher, bob.id, true);
    expect(places()).toEqual([["ada", ["ada"]]]);
  });
});

test("without a sandbox, an organiser can still try a contest of teams", async () => {
  const { teacher, submit, run, report } = await openContest(
    { teamSize: 2 },
    { protection: "trusted-only" },
  );
  const id = await submit(teacher, { score: 1 });
  await run();
  expect(report(id).status).toBe("ranked");
});

test("an organiser moves players, and the size can't drop below a team's", async () => {
  const { core, teacher, slug, ada, bob, cy, teamOf } = await openTeamContest();
  const move = ({ id }, team) => core.moveToTeam(teacher, { ladder: slug, playerId: id, team });
  for (const person of [ada, bob]) move(person, "Owls");
  expect(() => move(cy, "Owls")).toThrow(/is full/);
  core.editContest(teacher, slug, { teamSize: 3 });
  move(cy, "Owls");
  expect(() => core.editContest(teacher, slug, { teamSize: 2 })).toThrow('"Owls" has more than 2');
  expect(() => core.editContest(teacher, slug, { teamSize: 1 })).toThrow(
    /fixed when it is created/,
  );
  move(ada, "Larks");
  move(bob);
  expect([ada, bob, cy].map((person) => teamOf(person)?.name)).toEqual([
    "Larks",
    undefined,
    "Owls",
  ]);
});

test("marks and standings have a row for each student", async () => {
  const contest = await openTeamContest(["ada", "bob", "cy", "dee", "eve"]);
  const { core, teacher, slug, ada, cy, dee, enrol, play } = contest;
  enrol("name,id,team\nada,1,Owls\nbob,2,Owls\ncy,3,Larks\ndee,4,Larks\neve,5,");
  await play(ada, { score: 9 });
  await play(cy, { score: 1 });
  await markContest(contest);
  core.setEntryStatus(teacher, { ladder: slug, playerId: dee.id, status: "withdrawn" });
  await playFinal(contest);
  const cells = (table, column) =>
    exported(contest, table).map((row) => [
      row.player,
      row.reference,
      row.team,
      row[column],
      row.status,
    ]);
  expect(cells("marks", "mark")).toEqual([
    ["eve", "5", null, 0, "no-working-bot"],
    ["cy", "3", "Larks", 0, "marked"],
    ["dee", "4", "Larks", 0, "withdrawn"],
    ["ada", "1", "Owls", 100, "marked"],
    ["bob", "2", "Owls", 100, "marked"],
  ]);
  expect(cells("standings", "rank")).toEqual([
    ["ada", "1", "Owls", 1, "ranked"],
    ["bob", "2", "Owls", 1, "ranked"],
    ["cy", "3", "Larks", 2, "ranked"],
    ["dee", "4", "Larks", null, "withdrawn"],
    ["eve", "5", null, null, "no-working-bot"],
  ]);
});

test("a team that was disabled at the marking is marked late through any member", async () => {
  const contest = await openTeamContest(["ada", "bob"]);
  const { core, teacher, slug, ada, bob, pair, play, runAndWait } = contest;
  await pair(ada, bob);
  await play(ada, { score: 9 });
  for (const { id } of [ada, bob]) core.setDisabled(teacher, id, true);
  await markContest(contest);
  core.setDisabled(teacher, bob.id, false);
  core.markLate(teacher, slug, bob.id);
  await runAndWait(() =>
    core.classMarks(teacher, slug).marks.every(({ isBeingMarked }) => !isBeingMarked),
  );
  expect(exported(contest, "marks").map(({ mark, status }) => [mark, status])).toEqual([
    [100, "marked-late"],
    [100, "marked-late"],
  ]);
});
