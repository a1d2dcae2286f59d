import { describe, expect, test } from "vitest";
import { finalStandings } from "@/ranking";
import { toCsv } from "@/server/contests/csv";
import { enter, FINAL, inHours, openContest, skipHours } from "../support/contest";
import { openLadder } from "../support/cranked-ladder";

const rosterOf = (text) => Buffer.from(text).toString("base64");

describe("a contest", () => {
  test("it has a ladder of its own, beside the standing one", async () => {
    const contest = await openContest({ name: "Coupe d’Été" });
    await enter(contest, { ada: 1 });
    expect(contest.slug).toBe("coupe-d-ete");
    expect(contest.board("wood-2").entries.map(({ player }) => player)).toEqual(["ada"]);
    const standing = contest.core.leaderboard(null, {
      game: contest.game.id,
      page: 1,
      pageSize: 9,
    });
    expect(standing.entries.every(({ isHouse }) => isHouse)).toBe(true);
  });

  test.each([
    [{ endsAt: inHours(-2) }, "must end after it starts"],
    [{ startsAt: inHours(-5), endsAt: inHours(-2) }, "in the past"],
    [{ opensAt: { "wood-1": inHours(3), bronze: inHours(2) } }, "Bronze must open"],
    [{ opensAt: { silver: inHours(11) } }, "Silver must open before the end"],
  ])("one with impossible dates is refused (%#)", async (settings, message) => {
    await expect(openContest(settings)).rejects.toThrow(message);
  });

  test("its join code is needed to submit, is shown to organisers alone, and can't be guessed at", async () => {
    const { core, slug, teacher, player, submit } = await openContest({ needsCode: true });
    const [ada, eve] = [player("ada"), player("eve")];
    const { joinCode } = core.contestOverview(teacher, slug).contest;
    expect(JSON.stringify(core.listContests(ada))).not.toContain(joinCode);
    await expect(submit(ada, {})).rejects.toThrow("Join this contest first");
    await core.joinContest(ada, { ladder: slug, code: ` ${joinCode.toLowerCase()}` });
    await expect(submit(ada, {})).resolves.toBeGreaterThan(0);
    const guess = () => core.joinContest(eve, { ladder: slug, code: "nope" });
    for (let n = 0; n < 10; n++) await expect(guess()).rejects.toThrow("not this contest's");
    await expect(guess()).rejects.toThrow("Too many");
  });

  test("it takes no bot past its deadline, until that is extended", async () => {
    const { core, slug, teacher, player, submit } = await openContest();
    const ada = player("ada");
    skipHours(10);
    await expect(submit(ada, {})).rejects.toThrow(/closed at \d\d:\d\d UTC on \d+ \w+ \d{4}, so/);
    core.moveDeadline(teacher, slug, inHours(1));
    await expect(submit(ada, {})).resolves.toBeGreaterThan(0);
  });

  test("a bot that has passed waits for the league above, and moves up when it opens", async () => {
    const contest = await openContest({ opensAt: { "wood-1": inHours(2), silver: inHours(5) } });
    const { ada, bob } = await enter(contest, { ada: 9, bob: 1 });
    expect(contest.report(ada.bot)).toMatchObject({
      status: "ranked",
      league: "wood-2",
      gates: [{ verdict: "passed", waitsUntil: expect.any(String) }],
    });
    await expect(contest.submit(bob, {}, { league: "bronze" })).rejects.toThrow("not opened yet");
    skipHours(3);
    await contest.runAndWait(() => contest.report(ada.bot).gates[2]?.verdict === "passed");
    await contest.run();
    expect([contest.namesOn("wood-2"), contest.namesOn("bronze")]).toEqual([["bob"], ["ada"]]);
    contest.core.openLeagueNow(contest.teacher, contest.slug, "silver");
    await contest.run();
    expect(contest.report(ada.bot)).toMatchObject({ status: "ranked", league: "silver" });
  });

  test("Gold and Legend open with bosses copied from players, whose source stays private", async () => {
    const contest = await openContest();
    const { core, teacher, slug } = contest;
    const { ada, bob } = await enter(contest, { ada: 9, bob: 8, cy: 7 });
    const add = (submissionId) =>
      core.addLeague(teacher, { ladder: slug, submissionId, bossName: "Warden" });
    expect(add(bob.bot)).toEqual({ league: "gold" });
    await contest.run();
    expect([contest.namesOn("silver"), contest.namesOn("gold")]).toEqual([["bob", "cy"], ["ada"]]);
    const { boss } = contest.board("silver");
    expect(boss).toMatchObject({ player: "Warden", isHouse: true });
    await expect(core.submissionSource(ada, boss.submissionId)).rejects.toThrow(
      "Only a bot's owner",
    );
    expect(add(ada.bot)).toEqual({ league: "legend" });
    expect(() => add(ada.bot)).toThrow("no league above");
  });

  test("a copied boss never runs without a sandbox", async () => {
    const contest = await openContest();
    const { ada } = await enter(contest, { ada: 9 });
    await contest.submit(contest.teacher, { score: 7 });
    await contest.run();
    contest.core.addLeague(contest.teacher, {
      ladder: contest.slug,
      submissionId: ada.bot,
      bossName: "Warden",
    });
    await contest.core.close();
    const restarted = await openLadder({
      dataFolder: contest.dataFolder,
      protection: "trusted-only",
    });
    expect(restarted.held).toEqual([]);
  });
});

describe("a freeze", () => {
  async function frozenContest() {
    const contest = await openContest();
    const { core, teacher, slug, address } = contest;
    const people = await enter(contest, { ada: 1, bob: 2, cy: 3 });
    const { ada, bob } = people;
    const seenBy = (user) => ({
      boards: ["wood-2", "wood-1", "silver"].map((league) => contest.board(league, user)),
      overview: core.contestOverview(user, slug).leagues,
      results: core.contestResults(user, slug),
      report: core.submissionReport(user, ada.bot),
      breakdown: core.breakdown(user, ada.bot),
      history: core.ratingHistory(user, { ...address, playerId: ada.id }),
      profile: core.profile(user, ada.id),
      matches: core.listMatches(user, { ...address, limit: 100 }),
      opponents: core.listOpponents(user ?? bob, address),
      featured: core.featuredMatch(),
    });
    core.setFrozen(teacher, slug, true);
    const before = [seenBy(null), seenBy(bob)];
    const later = await contest.submit(ada, { score: 9 });
    await contest.run();
    return { ...contest, ...people, seenBy, before, later };
  }

  test("nothing that a visitor or a rival can read changes, while the organiser sees it all", async () => {
    const { core, bob, teacher, later, before, seenBy, namesOn } = await frozenContest();
    expect([seenBy(null), seenBy(bob)]).toEqual(before);
    expect(namesOn("silver", teacher)).toEqual(["ada"]);
    const [match] = core.listMatches(teacher, { submissionId: later, limit: 1 }).matches;
    for (const user of [null, bob]) {
      expect(() => core.submissionReport(user, later)).toThrow("a freeze hides it");
      expect(() => core.matchSummary(user, match.id)).toThrow("a freeze hides it");
      expect(() => core.readReplay(user, match.id)).toThrow("a freeze hides it");
    }
  });

  test("a player sees their own promotion and matches, but no later rating", async () => {
    const { core, ada, later, address, before, namesOn } = await frozenContest();
    expect(core.submissionReport(ada, later)).toMatchObject({ league: "silver", place: null });
    const [match] = core.listMatches(ada, { submissionId: later, limit: 1 }).matches;
    expect(core.readReplay(ada, match.id).result).toEqual(match.outcome);
    expect(core.ratingHistory(ada, { ...address, playerId: ada.id })).toEqual(before[0].history);
    expect(namesOn("silver", ada)).toEqual([]);
  });

  test("a later match is seen by both of its players and by no third", async () => {
    const { core, bob, cy, ada, submit, run } = await frozenContest();
    const submissionId = await submit(cy, { score: 4 });
    await run();
    const seen = (user) =>
      core.listMatches(user, { submissionId, playerId: cy.id, limit: 99 }).matches;
    const withBob = seen(cy).filter(({ seats }) =>
      seats.some(({ player }) => player.id === bob.id),
    );
    expect([seen(bob), seen(ada)]).toEqual([withBob, []]);
    expect(seen(cy)).toHaveLength(1 + 10 + 6);
  });

  test("tests face bots as they were at the freeze", async () => {
    const { core, ada, bob, later, address } = await frozenContest();
    const against = (opponent) =>
      core.startTest(bob, { ...address, language: "python", source: "{}", seat: 0, opponent });
    await expect(against(later)).rejects.toThrow("can't test against");
    await expect(against(ada.bot)).resolves.toHaveProperty("id");
  });

  test("unfreezing shows everything", async () => {
    const { core, teacher, slug, later, namesOn } = await frozenContest();
    core.setFrozen(teacher, slug, false);
    expect(namesOn("silver")).toEqual(["ada"]);
    expect(core.listMatches(null, { submissionId: later, limit: 99 }).matches).toHaveLength(
      1 + 30 + 6,
    );
  });
});

describe("the final", () => {
  test("it waits for a bot accepted before the deadline, fills up from the next league, and ranks the rest below", async () => {
    const contest = await openContest();
    const { core, teacher, slug } = contest;
    const inBronze = (score) => ({ "wood-2": 9, "wood-1": 9, bronze: score, silver: score });
    await enter(contest, { ada: 7, bob: inBronze(2), cy: inBronze(3), dee: 1 });
    expect(() => core.startFinal(teacher, slug, FINAL)).toThrow("after the deadline");
    await contest.submit(contest.player("last-minute"), { score: 9 });
    skipHours(10);
    core.startFinal(teacher, slug, FINAL);
    expect(() => core.startFinal(teacher, slug, FINAL)).toThrow("already");
    expect(() => core.moveDeadline(teacher, slug, inHours(1))).toThrow("too late");
    await contest.runAndWait(() => core.contestResults(null, slug).final.status === "over");

    const { places } = core.contestResults(null, slug);
    expect(places.map(({ rank, player, final }) => [rank, player.name, final !== null])).toEqual([
      [1, "last-minute", true],
      [2, "ada", true],
      [3, "cy", true],
      [4, "bob", true],
      [5, "dee", false],
    ]);
    const { entrants, games } = core.finalLog(null, slug);
    const recomputed = finalStandings(entrants.length, games.toReversed());
    expect(
      recomputed.map(({ entrant, certainty }) => [entrants[entrant].player, certainty]),
    ).toEqual(places.slice(0, 4).map(({ player, final }) => [player.name, final.certainty]));
    expect(new Set(games.map(({ seed }) => seed)).size).toBe(games.length / 2);
  });

  test("a freeze hides it, and a tournament, until it is lifted", async () => {
    const contest = await openContest();
    const { core, teacher, slug } = contest;
    const { ada } = await enter(contest, { ada: 7, bob: 8 });
    core.setFrozen(teacher, slug, true);
    const before = core.contestResults(ada, slug);
    skipHours(10);
    core.startFinal(teacher, slug, FINAL);
    const { id } = core.createTournament(teacher, {
      ladder: slug,
      name: "Cup",
      format: "knockout",
      bestOf: 2,
      entrants: 2,
    });
    await contest.runAndWait(() => core.contestResults(teacher, slug).final.status === "over");
    expect(core.contestResults(ada, slug)).toEqual(before);
    expect(() => core.finalLog(ada, slug)).toThrow("freeze");
    expect(() => core.tournamentView(ada, id)).toThrow("hidden");
    expect(core.listTournaments(ada, slug)).toEqual([]);
    core.setFrozen(teacher, slug, false);
    expect(core.contestResults(ada, slug).final.status).toBe("over");
    expect(core.listTournaments(ada, slug)).toHaveLength(1);
  });
});

describe("a restart in the middle", () => {
  const SCORES = { ada: 6, bob: 7, cy: 8, dee: 9, eve: 10 };

  async function restartAfter(contest, seriesId, played) {
    const logOf = ({ core }) => core.listMatches(null, { seriesId, limit: 9999 }).matches;
    await contest.runAndWait(() => logOf(contest).length >= played);
    const before = logOf(contest);
    await contest.core.close();
    const restarted = await openLadder({ dataFolder: contest.dataFolder });
    return { ...restarted, before, log: () => logOf(restarted) };
  }

  test("of a final carries on where it was", async () => {
    const contest = await openContest();
    await enter(contest, SCORES);
    skipHours(10);
    contest.core.startFinal(contest.teacher, contest.slug, FINAL);
    const { core, runAndWait, before, log } = await restartAfter(contest, 1, 7);
    await runAndWait(() => core.contestResults(null, contest.slug).final.status === "over");
    const { places, final } = core.contestResults(null, contest.slug);
    expect(places[0].player.name).toBe("eve");
    expect(log()).toEqual(expect.arrayContaining(before));
    const slots = core
      .finalLog(null, contest.slug)
      .games.map(({ round, pairing, game }) => `${round} ${pairing} ${game}`);
    expect(new Set(slots).size).toBe(final.played);
    expect(final.played).toBeLessThanOrEqual(final.planned);
  });

  test.each([
    ["round-robin", 20],
    ["swiss", 12],
    ["knockout", 8],
  ])("of a %s carries on where it was", async (format, matches) => {
    const contest = await openContest();
    await enter(contest, SCORES);
    const settings = {
      ladder: contest.slug,
      name: "Cup",
      format,
      bestOf: 2,
      rounds: 3,
      entrants: 9,
    };
    const { id } = contest.core.createTournament(contest.teacher, settings);
    const { core, runAndWait, log } = await restartAfter(contest, id, 3);
    await runAndWait(() => core.tournamentView(null, id).isOver);
    const { entrants, state } = core.tournamentView(null, id);
    expect(entrants[state.standings[0].entrant].player.name).toBe("eve");
    expect(log()).toHaveLength(matches);
    const pairing = state.rounds[0].findIndex(({ second }) => second !== null);
    expect(core.pairingGames(null, { id, round: 0, pairing }).map(({ game }) => game)).toEqual([
      0, 1,
    ]);
  });
});

describe("a class", () => {
  test("a roster is previewed, then gives each new player a link, and none for an account in use", async () => {
    const { core, slug, teacher } = await openContest({ needsCode: true });
    await core.register({ name: "Ada", password: "correct horse", address: "here" });
    const upload = {
      ladder: slug,
      base64: rosterOf("Name;ID\r\nada;007\r\nZoë;008\r\n"),
      siteUrl: "https://class.example",
    };
    expect(core.previewRoster(upload).map(({ hasAccount }) => hasAccount)).toEqual([true, false]);
    expect(core.classProgress(teacher, slug)).toEqual([]);
    const [ada, zoe] = core.importRoster(teacher, upload).players;
    expect(ada.signInLink).toBeNull();
    expect(
      core.signInWithLink(zoe.signInLink.replace("https://class.example/link/", "")).name,
    ).toBe("Zoë");
    expect(core.classProgress(teacher, slug).map(({ reference }) => reference)).toEqual([
      "007",
      "008",
    ]);
  });

  test("a roster with one bad row imports nobody", async () => {
    const { core, slug, teacher } = await openContest();
    const upload = {
      ladder: slug,
      base64: rosterOf(`name\nada\n${"x".repeat(41)}\n`),
      siteUrl: "https://class.example",
    };
    expect(() => core.importRoster(teacher, upload)).toThrow(/row 3.*40 characters/i);
    expect(core.findPeople({ search: "ada", page: 1 }).people).toEqual([]);
  });

  test("the teacher sees who is stuck, and why", async () => {
    const { core, slug, teacher, player, submit, run } = await openContest();
    await core.joinContest(player("absent"), { ladder: slug });
    await submit(player("broken"), { breaks: "line 3: bad" });
    await submit(player("crashing"), { faultsIn: ["wood-2"] });
    await submit(player("fine"), {});
    await submit(player("flaky"), { score: 9, faultsIn: ["wood-1"] });
    await run();
    expect(core.classProgress(teacher, slug).map(({ state, why }) => [state, why])).toEqual([
      ["never-submitted", null],
      ["not-building", "line 3: bad"],
      ["faulting", expect.stringContaining("It exited.")],
      ["fine", null],
      ["faulting", expect.stringMatching(/faulted in 16 matches.*It exited\./)],
    ]);
  });

  test("marks come from the bosses on one set of seeds, and export with a row for everyone", async () => {
    const contest = await openContest();
    const { core, teacher, slug } = contest;
    await enter(contest, { "=ada": 9, bob: 5, cy: { "wood-2": 1, "wood-1": 9, bronze: 1 } });
    await core.joinContest(contest.player("dee"), { ladder: slug });
    expect(() => core.startMarks(teacher, slug, 4)).toThrow("after the deadline");
    skipHours(10);
    core.startMarks(teacher, slug, 4);
    const exported = (table, format) =>
      core.exportContest(teacher, { ladder: slug, table, format }).text;
    expect(() => exported("marks", "csv")).toThrow("not finished");
    await contest.runAndWait(() => core.classMarks(teacher, slug).status === "over");

    expect(exported("marks", "csv").split("\r\n")).toEqual([
      '\uFEFF"player","reference","mark","wood-2","wood-1","bronze","status"',
      `"'=ada",,100,100,100,100,"marked"`,
      '"bob",,50,50,50,50,"marked"',
      '"cy",,33.3,0,100,0,"marked"',
      '"dee",,0,0,0,0,"no-working-bot"',
      "",
    ]);
    expect(
      JSON.parse(exported("standings", "json")).map(({ rank, player }) => `${rank} ${player}`),
    ).toEqual(["1 =ada", "2 bob", "3 cy", "null dee"]);
    const { matches } = core.listMatches(teacher, { seriesId: 1, limit: 99 });
    expect([matches.length, new Set(matches.map(({ seed }) => seed)).size]).toEqual([36, 6]);
  });

  test.each(["=1+1", "+1", "-1", "@x", " =x", "\tx", "＝1"])("the cell %j stays text", (text) => {
    expect(toCsv(["a", "b"], [{ a: text, b: -2 }]).split("\r\n")[1]).toBe(`"'${text}",-2`);
  });
});
