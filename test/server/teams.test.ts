import { describe, expect, test } from "vitest";
import { range } from "@/engine";
import { apiOf } from "../support/api";
import { markContest, passDeadline } from "../support/busy-contest";
import { exported, inHours, NO_PASSWORD, openContest, playFinal } from "../support/contest";

/** A contest for pairs, which each of these players has joined. */
async function openTeamContest(names = ["ada", "bob", "cy"], settings = {}) {
  const contest = await openContest({ teamSize: 2, ...settings });
  const { core, slug, teacher } = contest;
  const people = Object.fromEntries(names.map((name) => [name, contest.player(name)]));
  for (const person of Object.values(people)) await core.joinContest(person, { ladder: slug });
  const teamOf = (person) => core.ownTeam(person, slug).team;
  const upload = (csv) => ({ ladder: slug, base64: btoa(csv), siteUrl: "https://class.example" });
  return {
    ...contest,
    ...people,
    teamOf,
    preview: (csv) => core.previewRoster(upload(csv)),
    enrol: (csv) => core.importRoster(teacher, upload(csv)),
    async pair(host, guest) {
      await core.invite(host, slug, guest.name);
      await core.acceptInvitation(guest, slug, teamOf(host).id);
    },
    async play(person, bot) {
      const id = await contest.submit(person, bot);
      await contest.run();
      return id;
    },
    places: () =>
      core
        .contestResults(teacher, slug)
        .places.map(({ player, members }) => [player.name, members.map(({ name }) => name)]),
  };
}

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
      ["Team 1", ["bob"]],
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
        player: { name: "Team 1" },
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

describe("a roster's teams", () => {
  test.each(["Team", "Team name", "Group", "Équipe", "Team no", "Grupo"])(
    "are read under %s",
    async (heading) => {
      const { core, teacher, slug } = await openTeamContest([]);
      const base64 = Buffer.from(`Name;${heading}\nann;Owls\nben; owls\ncat;\n`).toString("base64");
      core.importRoster(teacher, { ladder: slug, base64, siteUrl: "https://class.example" });
      const rows = core
        .listEntries(teacher, slug)
        .map(({ player, team }) => [player.name, team?.name]);
      expect(rows).toEqual([
        ["ann", "Owls"],
        ["ben", "Owls"],
        ["cat", undefined],
        ["Owls", undefined],
      ]);
    },
  );

  test.each([
    [
      "a team that is too large",
      "a,Larks\nb,Larks\nc,Larks",
      'Row 4: The team "Larks" would have 3 players, and a team has at most 2.',
    ],
    ["a full team", "cy,owls", 'Row 2: The team "owls" is full'],
    ["a second team", "cy,Larks\nbob,Larks", 'Row 3: "bob" is in the team "Owls" already'],
    [
      "two teams in one file",
      "eve,Larks\neve,Jays",
      'Row 3: "eve" is also in row 2. Nobody can be in a second team',
    ],
    ["an organiser", "teacher,Larks", 'Row 2: "teacher" is an organiser'],
    ["a long name", `cy,${"x".repeat(41)}`, "Row 2: A name has at most 40 characters"],
  ])("%s is refused with its row, and nothing is enrolled", async (_what, rows, message) => {
    const { core, teacher, slug, enrol, preview } = await openTeamContest();
    enrol("name,team\nada,Owls\nbob,Owls");
    const before = core.listEntries(teacher, slug);
    for (const attempt of [preview, enrol])
      expect(() => attempt(`name,team\n${rows}`)).toThrow(message);
    expect(core.listEntries(teacher, slug)).toEqual(before);
  });

  test("keep a bot that was sent before the import, and warn of one that can't stay", async () => {
    const { bob, cy, play, enrol, places } = await openTeamContest(undefined, { teamSize: 3 });
    await play(bob, { score: 9 });
    await play(cy, { score: 1 });
    const csv = "name,team\nada,Owls\nbob,Owls\ncy,Owls";
    expect(enrol(csv).players.map(({ warnings }) => warnings.length)).toEqual([0, 0, 1]);
    expect(places()).toEqual([["Owls", ["ada", "bob", "cy"]]]);
    expect(enrol(csv).players.flatMap(({ warnings }) => warnings)).toEqual([]);
  });

  test("mean nothing to a contest without teams", async () => {
    const { enrol } = await openTeamContest([], { teamSize: 1 });
    expect(enrol("name,team\na,X\nb,X").players.map(({ team }) => team)).toEqual([
      undefined,
      undefined,
    ]);
  });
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
  core.setEntryStatus(teacher, { ladder: slug, playerId: dee.id, status: "withdrawn" });
  await markContest(contest);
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

test("a roster finds by address a player who has signed in already, and doubts a namesake", async () => {
  const { sqlite, ada, bob, preview, enrol } = await openTeamContest();
  const link = sqlite.prepare("insert into identities values ('https://id.example', ?, ?, ?)");
  link.run("1", ada.id, "ada@uni.example");
  link.run("2", bob.id, "bob@uni.example");
  const [byAddress, namesake] = preview(
    "name,id,email\nAda Lovelace,1,Ada@Uni.example\nbob,2,robert@uni.example",
  );
  expect(byAddress).toMatchObject({ hasAccount: true, isDoubtful: false });
  expect(namesake).toMatchObject({ hasAccount: true, isDoubtful: true });
  expect(enrol("name,id,email\nAda Lovelace,1,Ada@Uni.example").players[0].signInLink).toBeNull();
  expect(
    sqlite.prepare("select reference, email from members where player_id = ?").get(ada.id),
  ).toEqual({ reference: "1", email: "ada@uni.example" });
});
