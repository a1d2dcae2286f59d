import { describe, expect, test } from "vitest";
import { LEAGUES } from "@/engine";
import { NEW_SKILL, rateMatch } from "@/ranking";
import { openContest } from "../support/contest";
import { gameWith, openIdleLadder, openLadder } from "../support/cranked-ladder";

const BEATS_FIRST_BOSS = { score: { "wood-2": 9, "wood-1": 1 } };

describe("a new site", () => {
  test("its house bots play in every league, are labelled, and then the ladder goes idle", async () => {
    const { core, game, board, held } = await openIdleLadder();
    expect(held).toEqual([]);
    for (const league of LEAGUES) {
      const { entries } = board(league);
      expect(entries.length).toBeGreaterThan(0);
      expect(entries.every((row) => row.isHouse && row.matches > 0)).toBe(true);
    }
    expect(core.featuredMatch()).toMatchObject({ game: game.id, league: "legend" });
  });

  test("the last boss guards Gold with no rank, and is ranked in Legend", async () => {
    const { board } = await openIdleLadder();
    const { boss, entries } = board("gold");
    expect(entries.map((row) => row.player)).not.toContain(boss.player);
    expect(board("legend").entries.map((row) => row.player)).toContain(boss.player);
    expect(board("legend").boss).toBeNull();
  });

  test("a restart adds no house bot and no match", async () => {
    const first = await openIdleLadder();
    const before = first.board("wood-2");
    await first.core.close();
    const second = await openLadder({ dataFolder: first.dataFolder });
    expect(second.held).toEqual([]);
    expect(second.board("wood-2")).toEqual(before);
  });
});

describe("the climb", () => {
  test("a bot is built, checked, duels, moves up, duels again, and is ranked where it stops", async () => {
    const ladder = await openIdleLadder();
    const id = await ladder.submit(ladder.player("ada"), BEATS_FIRST_BOSS);
    const steps = new Set();
    await ladder.run(() => {
      const { league, stage, status } = ladder.report(id);
      steps.add(`${league} ${stage} ${status}`);
    });
    expect([...steps]).toEqual([
      "wood-2 building building",
      "wood-2 checking playing",
      "wood-2 gate playing",
      "wood-1 gate playing",
      "wood-1 ranking playing",
    ]);
    expect(ladder.report(id)).toMatchObject({
      status: "ranked",
      league: "wood-1",
      gates: [
        { league: "wood-2", verdict: "passed", wins: 10, losses: 0 },
        { league: "wood-1", verdict: "failed", wins: 0, losses: 10 },
      ],
      ranking: { played: 60, total: 60 },
      place: { matches: 70, isProvisional: false },
    });
    expect(ladder.board("wood-2").entries.map((row) => row.player)).not.toContain("ada");
  });

  test("a bot that beats every boss ends in Legend", async () => {
    const ladder = await openIdleLadder();
    const id = await ladder.submit(ladder.player("ada"), { score: 9 });
    await ladder.run();
    expect(ladder.report(id)).toMatchObject({ status: "ranked", league: "legend" });
    expect(ladder.board("legend").entries[0]).toMatchObject({ rank: 1, player: "ada" });
  });

  test("a duel plays each seed from both seats", async () => {
    const ladder = await openIdleLadder();
    const id = await ladder.submit(ladder.player("ada"), { score: 1 });
    await ladder.run();
    const duels = ladder
      .report(id)
      .gates[0].games.map((it) => ladder.core.matchSummary(null, it.matchId));
    expect(duels.map(({ seats }) => seats.findIndex((seat) => seat.submissionId === id))).toEqual([
      0, 1, 0, 1, 0, 1, 0, 1, 0, 1,
    ]);
    expect(duels[0].seed).toBe(duels[1].seed);
    expect(new Set(duels.map(({ seed }) => seed)).size).toBe(5);
  });

  test("draws are rated as draws in either seat, and twenty level pairs do not promote", async () => {
    const ladder = await openIdleLadder();
    const id = await ladder.submit(ladder.player("ada"), { score: 5 });
    await ladder.run();
    expect(ladder.report(id)).toMatchObject({
      league: "wood-2",
      gates: [{ verdict: "failed", wins: 0, draws: 40, losses: 0 }],
      place: { wins: 0, draws: 100, losses: 0 },
    });
    const mu = ladder.sqlite.prepare("select mu from standings where submission_id = ?").pluck();
    expect(mu.get(id)).toBeCloseTo(NEW_SKILL.mu);
  });

  test("a player is never demoted: a weaker bot starts in the league that was reached", async () => {
    const ladder = await openIdleLadder();
    const ada = ladder.player("ada");
    await ladder.submit(ada, BEATS_FIRST_BOSS);
    await ladder.run();
    const weak = await ladder.submit(ada, { score: 0 }, { league: "wood-2" });
    await ladder.run();
    expect(ladder.report(weak)).toMatchObject({ status: "ranked", league: "wood-1" });
  });

  test("a start in Bronze is for good, even for a second upload made at once", async () => {
    const ladder = await openIdleLadder();
    const ada = ladder.player("ada");
    await ladder.submit(ada, { score: 1 }, { league: "bronze" });
    const second = await ladder.submit(ada, { score: 2 });
    await ladder.run();
    expect(ladder.report(second)).toMatchObject({ status: "ranked", league: "bronze" });
  });

  test("only Bronze can be chosen, and only where the ladder allows it", async () => {
    const ladder = await openIdleLadder();
    const ada = ladder.player("ada");
    await expect(ladder.submit(ada, {}, { league: "silver" })).rejects.toThrow(/Only "bronze"/);
    ladder.sqlite.exec("update ladders set allows_bronze_start = 0");
    await expect(ladder.submit(ada, {}, { league: "bronze" })).rejects.toThrow(/starts in Wood 2/);
  });

  test("a contest takes no bot outside its dates", async () => {
    const contest = await openContest();
    const ada = contest.player("ada");
    contest.sqlite.exec("update contests set starts_at = 0, ends_at = 60000");
    await expect(contest.submit(ada, {})).rejects.toThrow("closed at 00:01 UTC on 1 January 1970");
    contest.sqlite.exec("update contests set starts_at = 99999999999999");
    await expect(contest.submit(ada, {})).rejects.toThrow(/opens at .* 5138/);
  });
});

describe("where the rules change", () => {
  const game = gameWith({ "wood-1": { news: "Fog rolls in." } });

  test("a promoted bot is checked again, and then duels", async () => {
    const ladder = await openIdleLadder({ game });
    const id = await ladder.submit(ladder.player("ada"), { score: 9 });
    await ladder.run();
    const { checks, league } = ladder.report(id);
    expect(checks.map((check) => check.league)).toEqual(["wood-2", "wood-1"]);
    expect(league).toBe("legend");
  });

  test("one that now faults rests, is told what is new, and its player keeps the league", async () => {
    const ladder = await openIdleLadder({ game });
    const ada = ladder.player("ada");
    const id = await ladder.submit(ada, { score: 9, faultsIn: ["wood-1"] });
    await ladder.run();
    expect(ladder.report(id)).toMatchObject({ status: "resting", league: "wood-1" });
    expect(ladder.report(id).message).toMatch(/Wood 1: Fog rolls in\..*It exited\./);
    expect(ladder.board("wood-1").entries.map((row) => row.player)).not.toContain("ada");

    const mended = await ladder.submit(ada, { score: 1 });
    await ladder.run();
    expect(ladder.report(mended)).toMatchObject({ status: "ranked", league: "wood-1" });
    expect(ladder.report(id).status).toBe("replaced");
  });

  test("a bot checked in one league is checked again if its player has moved up meanwhile", async () => {
    const ladder = await openIdleLadder({ game });
    const ada = ladder.player("ada");
    const old = await ladder.submit(ada, BEATS_FIRST_BOSS);
    await ladder.runUntil(old, "gate");
    const next = await ladder.submit(ada, { score: 9, faultsIn: ["wood-1"] });
    const isOfNext = ({ bots }) => bots.some((bot) => bot.faultsIn);
    while (ladder.report(old).league === "wood-2") {
      await ladder.held.find((job) => !isOfNext(job)).finish();
    }
    await ladder.run();
    expect(ladder.report(next)).toMatchObject({ status: "rejected", league: "wood-1" });
    expect(ladder.report(old).status).toBe("ranked");
  });
});

describe("a solo trial as the gate", () => {
  const isPassed = ({ scores }) => scores[0] >= 7;
  const game = gameWith({
    "wood-2": { gate: { kind: "trial", games: 10, goal: "score 7", isPassed } },
  });

  test.each([
    ["ten passes move a bot up", 7, "wood-1", { verdict: "passed", wins: 10 }],
    [
      "failed games are all played, and keep it down",
      6,
      "wood-2",
      { verdict: "failed", losses: 10 },
    ],
  ])("%s", async (_rule, score, league, trial) => {
    const ladder = await openIdleLadder({ game });
    const id = await ladder.submit(ladder.player("ada"), {
      score: { "wood-2": score, "wood-1": 0 },
    });
    await ladder.run();
    const report = ladder.report(id);
    expect(report).toMatchObject({ status: "ranked", league });
    expect(report.gates[0]).toMatchObject(trial);
    const games = report.gates[0].games.map(({ matchId }) =>
      ladder.core.matchSummary(null, matchId),
    );
    expect(games.map(({ seats, isRated }) => [seats.length, isRated])).toEqual(
      Array(10).fill([1, false]),
    );
  });
});

test("ratings rebuilt in the order of their sequence numbers come out the same", async () => {
  const ladder = await openLadder({ workers: 3 });
  for (const score of [1, 3, 5, 7]) await ladder.submit(ladder.player(`p${score}`), { score });
  // The newest job finishes first, so results arrive in another order than they were scheduled.
  while (ladder.held.length > 0) await ladder.held.at(-1).finish();

  const query = (text, ...values) => ladder.sqlite.prepare(text).all(...values);
  const [settings] = query("select beta, tau from ladders");
  const skills = new Map();
  for (const match of query("select * from matches where sequence not null order by sequence")) {
    const seats = query("select * from seats where match_id = ? order by seat", match.id);
    const keys = seats.map((seat) => `${seat.submission_id} ${match.league}`);
    const before = keys.map((key) => skills.get(key) ?? NEW_SKILL);
    const after = rateMatch(before, JSON.parse(match.outcome).ranks, settings);
    for (const [seat, key] of keys.entries()) skills.set(key, after[seat]);
  }
  const stored = query("select * from standings where wins + draws + losses > 0");
  expect(stored.length).toBeGreaterThan(8);
  expect(
    new Map(stored.map((s) => [`${s.submission_id} ${s.league}`, { mu: s.mu, sigma: s.sigma }])),
  ).toEqual(skills);
});
