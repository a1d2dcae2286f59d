import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { GAMES } from "@/games";
import { run } from "../support/botladder-command";
import {
  asContest,
  enter,
  exported,
  inHours,
  NO_PASSWORD,
  openContest,
  playFinal,
  playMarks,
  skipHours,
} from "../support/contest";
import { openLadder } from "../support/cranked-ladder";
import { folderWith } from "../support/folder-with";

async function finishedContest() {
  const contest = await openContest();
  const people = await enter(contest, { ada: 9, bob: 8, cy: 7, dee: 1 });
  const base64 = btoa("name,id\nada,s1\nbob,s2\n");
  await contest.api.contests.importRoster({
    ladder: contest.slug,
    base64,
    siteUrl: "http://a.test",
  });
  skipHours(10);
  await playFinal(contest);
  await playMarks(contest);
  return { ...contest, ...people };
}

const placesOf = ({ core, slug }) => core.contestResults(null, slug).places;
const namesOf = (contest) => placesOf(contest).map(({ player }) => player.name);

/** The finalists' ranks, names and ranges, as the command works them out from the published log. */
async function recomputed({ core, slug }) {
  const folder = folderWith({ "log.json": JSON.stringify(core.finalLog(null, slug)) });
  const { stdout } = await run(["standings", "log.json", "--json"], { folder });
  return JSON.parse(stdout).standings.map(({ rank, player, low, high }) => [
    rank,
    player,
    low,
    high,
  ]);
}

const finalistsOf = (contest) =>
  placesOf(contest).flatMap(({ rank, player, final }) =>
    final ? [[rank, player.name, final.low, final.high]] : [],
  );

describe("a finished contest", () => {
  test("keeps a deleted player's row, without the name and the reference", async () => {
    const contest = await finishedContest();
    const tables = () => ["standings", "marks"].map((table) => exported(contest, table));
    const nameless = (row) =>
      row.player === "bob" ? { ...row, player: "Deleted player", reference: null } : row;
    const expected = tables().map((rows) => rows.map(nameless));
    await contest.core.deleteAccount(contest.bob, NO_PASSWORD);
    await contest.tick();
    expect(namesOf(contest)).toEqual(["ada", "Deleted player", "cy", "dee"]);
    expect(tables()).toEqual(expected);
    expect(await recomputed(contest)).toEqual(finalistsOf(contest));
  });

  test("keeps its places and its boards while the winner is disabled, and after", async () => {
    const contest = await finishedContest();
    const all = () => [placesOf(contest), exported(contest, "marks"), contest.board("silver")];
    const before = all();
    for (const isDisabled of [true, false]) {
      contest.core.setDisabled(contest.teacher, contest.ada.id, isDisabled);
      await contest.tick();
      expect(all()).toEqual(before);
    }
  });

  test("keeps its standings with no final too", async () => {
    const contest = await openContest();
    const { ada } = await enter(contest, { ada: 9, bob: 1 });
    skipHours(10);
    await contest.tick();
    await contest.core.deleteAccount(ada, NO_PASSWORD);
    expect(namesOf(contest)).toEqual(["Deleted player", "bob"]);
  });

  test("changes by a disqualification, which needs a reason, is logged and can be undone", async () => {
    const contest = await finishedContest();
    const { api, slug: ladder, ada } = contest;
    const before = [placesOf(contest), contest.board("silver")];
    const set = (status, reason) =>
      api.contests.setEntryStatus({ ladder, playerId: ada.id, status, reason });
    await expect(set("disqualified", " ")).rejects.toThrow("Give the reason");
    await set("disqualified", "copied");

    expect(namesOf(contest)).toEqual(["bob", "cy", "dee"]);
    expect(contest.core.contestResults(null, ladder).disqualified).toMatchObject([{ name: "ada" }]);
    expect(await recomputed(contest)).toEqual(finalistsOf(contest));
    expect(exported(contest, "standings").at(-1)).toMatchObject({
      player: "ada",
      rank: null,
      status: "disqualified",
    });
    expect(exported(contest, "marks")[0]).toMatchObject({ mark: 100, status: "disqualified" });
    expect(await api.contests.corrections({ ladder })).toMatchObject([
      { text: expect.stringMatching(/^disqualified .*\(copied\)/), subject: { name: "ada" } },
    ]);

    await set("competing");
    await contest.tick();
    expect([placesOf(contest), contest.board("silver")]).toEqual(before);
  });

  test("keeps the row of a player who leaves while the last bots are being ranked", async () => {
    const contest = await openContest();
    const { ada, bob } = await enter(contest, { ada: 9, bob: 1 });
    await contest.submit(bob, { score: 2 });
    skipHours(10);
    await contest.core.deleteAccount(ada, NO_PASSWORD);
    await contest.tick();
    expect(namesOf(contest)).toEqual(["Deleted player", "bob"]);
  });

  test("gains no league", async () => {
    const { api, slug, ada } = await finishedContest();
    const gold = { ladder: slug, submissionId: ada.bot, bossName: "Warden" };
    await expect(api.console.addLeague(gold)).rejects.toThrow("too late");
  });
});

describe("a league that is due after a deadline that was moved earlier", () => {
  async function shortenedContest() {
    const contest = await openContest({ opensAt: { silver: inHours(8) } });
    await enter(contest, { ada: 9, bob: 8 });
    contest.core.moveDeadline(contest.teacher, contest.slug, inHours(1));
    skipHours(2);
    return contest;
  }

  test("stays closed, and the exported rows stay as they are", async () => {
    const contest = await shortenedContest();
    await playFinal(contest);
    const before = exported(contest, "standings");
    skipHours(8);
    await contest.tick();
    expect(exported(contest, "standings")).toEqual(before);
    expect(contest.namesOn("silver")).toEqual([]);
  });

  test.each([
    [
      "the deadline moves past it",
      ({ api, slug }) => api.contests.moveDeadline({ ladder: slug, endsAt: inHours(1).toJSON() }),
    ],
    [
      "the organiser opens it before the final",
      ({ api, slug }) => api.console.openLeagueNow({ ladder: slug, league: "silver" }),
    ],
  ])("opens when %s, as a logged correction", async (_when, act) => {
    const contest = await shortenedContest();
    skipHours(8);
    await contest.tick();
    await act(contest);
    await contest.tick();
    expect(placesOf(contest).map(({ league }) => league)).toEqual(["silver", "silver"]);
    expect(await contest.api.contests.corrections({ ladder: contest.slug })).toHaveLength(1);
  });
});

test("a stopped tournament takes in no result that arrives afterwards", async () => {
  const contest = await openContest();
  const { core, teacher, slug, held } = contest;
  await enter(contest, { ada: 9, bob: 8 });
  const cup = { ladder: slug, name: "Cup", format: "round-robin", bestOf: 6, entrants: 2 };
  const { id } = core.createTournament(teacher, cup);
  const games = () => core.pairingGames(null, { id, round: 0, pairing: 0 });
  await contest.runAndWait(() => games().length === 2 && held.length > 0);
  core.stopTournament(teacher, id);
  await contest.tick();
  const [[{ wins, losses }]] = core.tournamentView(null, id).state.rounds;
  expect([games().length, wins + losses]).toEqual([2, 2]);
});

test("after an upgrade a contest keeps its rules, and the standing ladder takes the newest", async () => {
  const old = await openContest();
  await old.core.close();
  const [rules] = GAMES[0].rules;
  const game = { ...GAMES[0], rules: [rules, { ...rules, version: 2 }] };
  const upgraded = await openLadder({ game, dataFolder: old.dataFolder });
  const versionsFor = async (submit, name) => {
    await upgraded.run();
    await submit(upgraded.player(name), {});
    await upgraded.held[0].finish();
    return upgraded.held.map(({ job }) => job.rulesVersion);
  };
  expect(await versionsFor(asContest(upgraded, old.teacher, old.slug).submit, "ada")).toEqual([1]);
  expect(await versionsFor(upgraded.submit, "bob")).toEqual([2]);
});

test("no file of the database holds a deleted player's source, name or reference", async () => {
  const contest = await openContest();
  const { core, dataFolder, slug } = contest;
  const ada = contest.player("secret-name");
  const base64 = btoa("name,id\nsecret-name,secret-reference\n");
  await contest.api.contests.importRoster({ ladder: slug, base64, siteUrl: "http://a.test" });
  await contest.submit(ada, { note: "secret-source ".repeat(2000) });
  await contest.run();
  await core.deleteAccount(ada, NO_PASSWORD);
  const files = fs.readdirSync(dataFolder).filter((name) => name.includes("sqlite"));
  const stored = files.map((name) => fs.readFileSync(path.join(dataFolder, name), "latin1")).join();
  expect(new Set(stored.match(/secret-\w+|Deleted player/g))).toEqual(new Set(["Deleted player"]));
});
