import { describe, expect, test } from "vitest";
import { bossOf, duel, LEAGUES, risingLeagues, rivalOf } from "@/engine";
import { GAMES } from "@/games";
import { run } from "../support/botladder-command";
import { enter, openContest } from "../support/contest";
import { openLadder } from "../support/cranked-ladder";

const [GAME] = GAMES;

/** The game as the first release had it. */
const RELEASED = {
  ...GAME,
  leagues: risingLeagues(
    GAME.leagues["wood-2"],
    { gate: duel("echo") },
    { gate: duel("baroness") },
  ),
  houseBots: [
    ...["rusty", "echo", "baroness"].map((name) => ({ name })),
    { name: "pebble", league: "wood-2" },
    { name: "furrow", league: "wood-2" },
    { name: "truffle", league: "wood-1" },
    { name: "fuse", league: "bronze" },
    { name: "magpie", league: "silver" },
  ],
};

const STUCK_IN_BRONZE = { score: { "wood-2": 9, "wood-1": 9, bronze: 1 } };

/** A released site with one contest. Its `submit` goes to the standing ladder. */
async function releasedSite() {
  const contest = await openContest({}, { game: RELEASED });
  const submit = (player, bot, more) => contest.submit(player, bot, { ladder: GAME.id, ...more });
  return { ...contest, submit, contest };
}

async function upgrade({ core, dataFolder }) {
  await core.close();
  return openLadder({ game: GAME, dataFolder });
}

function bossesOf({ core }, ladder) {
  const { leagues } = core.ladderOverview(null, { game: GAME.id, ladder });
  return Object.fromEntries(leagues.map(({ league, gate }) => [league, gate?.boss.name]));
}

const houseOn = (site, league) =>
  site
    .board(league)
    .entries.flatMap(({ isHouse, player }) => (isHouse ? player : []))
    .sort();

describe("a standing ladder of the first release", () => {
  test("gains the leagues, bosses and boards of a new site, and its ratings still check", async () => {
    const site = await upgrade(await releasedSite());
    const fresh = await openLadder({ game: GAME });
    await site.run();
    expect(bossesOf(site)).toEqual(
      Object.fromEntries(LEAGUES.map((league) => [league, bossOf(GAME, league)])),
    );
    for (const league of LEAGUES) {
      expect(houseOn(site, league), league).toEqual(houseOn(fresh, league));
      expect(site.board(league).entries.filter((row) => row.isProvisional)).toEqual([]);
    }
    expect(houseOn(site, "legend")).toContain(rivalOf(GAME, "legend"));
    const checked = await run(["admin", "check", "--data", site.dataFolder, "--json"]);
    expect(checked.stdout).not.toContain("the log gives");

    const again = await upgrade(site);
    expect(again.held).toEqual([]);
  });

  test("a bot that stopped at a changed gate duels again, and nobody is demoted", async () => {
    const old = await releasedSite();
    const ids = {
      wood: await old.submit(old.player("wood"), { score: 1 }),
      bronze: await old.submit(old.player("bronze"), STUCK_IN_BRONZE),
      silver: await old.submit(old.player("silver"), {
        score: { ...STUCK_IN_BRONZE.score, bronze: 9, silver: 1 },
      }),
      best: await old.submit(old.player("best"), { score: 9 }),
    };
    await old.run();
    const site = await upgrade(old);
    expect(Object.values(ids).map((id) => site.report(id).stage)).toEqual([
      "ranked",
      "gate",
      "gate",
      "gate",
    ]);
    await site.run();

    expect(Object.values(ids).map((id) => site.report(id).league)).toEqual([
      "wood-2",
      "bronze",
      "silver",
      "legend",
    ]);
    const lost = site.report(ids.bronze).gates.at(-1);
    expect(lost).toMatchObject({ losses: 10, gate: { boss: { name: bossOf(GAME, "bronze") } } });
    expect(lost.games).toHaveLength(10);
    const won = site.report(ids.silver).gates.find(({ league }) => league === "bronze");
    expect(won).toMatchObject({ wins: 10, gate: { boss: { name: "baroness" } } });
  });

  test("a duel or a check that was under way, and a disabled player's bot, all reach the new boss", async () => {
    const old = await releasedSite();
    const away = old.player("away");
    const ids = [await old.submit(away, STUCK_IN_BRONZE)];
    await old.run();
    old.core.setDisabled(old.teacher, away.id, true);
    ids.push(await old.submit(old.player("midway"), STUCK_IN_BRONZE));
    await old.run(() => old.report(ids[1]).gates[2]?.losses > 0);
    ids.push(await old.submit(old.player("checked"), { score: 1 }, { league: "bronze" }));
    await old.runUntil(ids[2], "checking");

    const site = await upgrade(old);
    site.core.setDisabled(old.teacher, away.id, false);
    await site.run();
    for (const id of ids) {
      expect(site.report(id).stage).toBe("ranked");
      expect(site.report(id).gates.at(-1)).toMatchObject({
        verdict: "failed",
        losses: 10,
        gate: { boss: { name: bossOf(GAME, "bronze") } },
      });
    }
  });

  test.each([
    [["Warden"], { silver: "Warden", gold: bossOf(GAME, "gold") }],
    [["Warden", "Keeper"], { silver: "Warden", gold: "Keeper" }],
  ])("keeps the bosses %j that an organiser gave it", async (names, expected) => {
    const old = await releasedSite();
    const submissionId = await old.submit(old.player("ada"), { score: 9 });
    for (const bossName of names) {
      await old.run();
      old.core.addLeague(old.teacher, { ladder: GAME.id, submissionId, bossName });
    }
    const site = await upgrade(old);
    await site.run();
    expect(bossesOf(site)).toMatchObject({ ...expected, legend: undefined });
    expect(houseOn(site, "silver")).toContain(bossOf(GAME, "silver"));
    const hints = site.core.statement(null, { game: GAME.id, league: "silver" });
    const usual = site.core.statement(null, { game: GAME.id, league: "bronze" });
    expect(hints).toHaveLength(usual.length - 1);
  });
});

test("a contest of the first release keeps its leagues, its bosses and the hints on them", async () => {
  const old = await releasedSite();
  const { slug } = old.contest;
  const hinted = (site) =>
    site.core.statement(null, { game: GAME.id, ladder: slug, league: "bronze" });
  const [bosses, rules] = [bossesOf(old, slug), hinted(old)];
  const { ada } = await enter(old.contest, { ada: STUCK_IN_BRONZE.score });
  const site = await upgrade(old);
  expect(bosses).toEqual({
    "wood-2": "rusty",
    "wood-1": "echo",
    bronze: "baroness",
    silver: undefined,
  });
  expect(bossesOf(site, slug)).toEqual(bosses);
  expect(hinted(site)).toEqual(rules);
  expect(rules).not.toEqual(site.core.statement(null, { game: GAME.id, league: "bronze" }));
  expect(site.report(ada.bot).stage).toBe("ranked");
});
