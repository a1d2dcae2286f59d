import { describe, expect, test } from "vitest";
import { inHours } from "../support/contest";
import { openTeamContest } from "../support/team-contest";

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

  test("ask before they put anyone among players whom the file does not list", async () => {
    const { core, slug, bob, preview, enrol } = await openTeamContest();
    await core.renameTeam(bob, slug, "Group 3");
    expect(() => enrol("name,team\ncy,Group 3")).toThrow(
      'Row 2: This team exists, with "bob" in it',
    );
    expect(
      preview("name,team\ncy,Group 3\nbob,Group 3").flatMap(({ warnings }) => warnings),
    ).toEqual([]);
  });

  test("still mean a team that its players have renamed", async () => {
    const { core, slug, ada, enrol, teamOf } = await openTeamContest(undefined, { teamSize: 3 });
    enrol("name,team\nada,Group 1\nbob,Group 1");
    await core.renameTeam(ada, slug, "Owls");
    enrol("name,team\nzed,Group 1\nada,Group 1\nbob,Group 1");
    expect(teamOf(ada)).toMatchObject({ name: "Owls", members: { length: 3 } });
  });

  test("mean nothing to a contest without teams", async () => {
    const { enrol } = await openTeamContest([], { teamSize: 1 });
    expect(enrol("name,team\na,X\nb,X").players.map(({ team }) => team)).toEqual([
      undefined,
      undefined,
    ]);
  });
});

describe("a roster's addresses", () => {
  const signInProvider = { issuer: "https://id.example", name: "Uni", domains: [] };
  const openWithProvider = () => openTeamContest(undefined, {}, { signInProvider });

  test("find a player who has signed in already, and doubt a namesake", async () => {
    const { sqlite, ada, bob, preview, enrol } = await openWithProvider();
    const link = sqlite.prepare("insert into identities values ('https://id.example', ?, ?, ?)");
    link.run("1", ada.id, "ada@uni.example");
    link.run("2", bob.id, "bob@uni.example");
    const [byAddress, namesake] = preview(
      "name,id,email\nAda Lovelace,1,Ada@Uni.example\nbob,2,robert@uni.example",
    );
    expect(byAddress).toMatchObject({ hasAccount: true, isDoubtful: false });
    expect(namesake).toMatchObject({ hasAccount: true, isDoubtful: true });
    expect(enrol("name,id,email\nAda Lovelace,1,Ada@Uni.example").players[0].signInLink).toBeNull();
    const stored = sqlite
      .prepare("select reference, email from members where player_id = ?")
      .get(ada.id);
    expect(stored).toEqual({ reference: "1", email: "ada@uni.example" });
  });

  test("mean one account across contests, however the name is spelled", async () => {
    const { api, game, enrol } = await openWithProvider();
    enrol("name,email\nEve King,eve@uni.example");
    const dates = { startsAt: inHours(-1).toJSON(), endsAt: inHours(1).toJSON() };
    const { ladder } = await api.contests.create({ name: "Other", game: game.id, ...dates });
    await api.contests.importRoster({
      ladder,
      base64: btoa("name,email\nKing Eve,eve@uni.example"),
      siteUrl: "https://class.example",
    });
    expect(await api.contests.entries({ ladder })).toMatchObject([
      { player: { name: "Eve King" } },
    ]);
  });

  test("may be shared, as a parent's is, only on a site with no provider", async () => {
    const csv = "name,id,email\nAnn,1,home@mail.example\nBen,2,home@mail.example";
    expect((await openTeamContest()).enrol(csv).players).toHaveLength(2);
    const { enrol } = await openWithProvider();
    expect(() => enrol(csv)).toThrow("Row 3: This is the same address or account as in row 2.");
  });
});
