import { expect, test } from "vitest";
import { bossOf, LEAGUES, rivalOf } from "@/engine";
import { enter, exported, inHours, openContest, playMarks } from "../support/contest";

test.each(LEAGUES.slice(2))(
  "a contest up to %s has, and marks, the gates below it",
  async (topLeague) => {
    const contest = await openContest({ topLeague });
    const { game, core, slug, teacher } = contest;
    const gated = LEAGUES.slice(0, LEAGUES.indexOf(topLeague));
    const { ada } = await enter(contest, { ada: 9 });
    expect(contest.report(ada.bot)).toMatchObject({ league: topLeague, status: "ranked" });
    expect(contest.report(ada.bot).gates.map(({ gate }) => gate.boss.name)).toEqual(
      gated.map((league) => bossOf(game, league)),
    );
    const house = contest.board(topLeague).entries.filter(({ isHouse }) => isHouse);
    const champion = topLeague === "legend" ? [rivalOf(game, "legend")] : [];
    expect(house.map(({ player }) => player).sort()).toEqual(
      [bossOf(game, gated.at(-1)), ...champion].sort(),
    );

    if (topLeague !== "legend")
      core.addLeague(teacher, { ladder: slug, submissionId: ada.bot, bossName: "Copy" });
    const { leagues } = core.contestOverview(null, slug);
    expect(leagues.flatMap((league) => league.champion?.name ?? [])).toEqual(champion);
    core.endNow(teacher, slug);
    await playMarks(contest);
    const columns = Object.keys(exported(contest, "marks")[0]);
    expect(columns.filter((column) => LEAGUES.includes(column))).toEqual(gated);
  },
);

test("the top league is Silver unless it is chosen, and none above it can be given a time", async () => {
  const { api, game } = await openContest();
  const [startsAt, later, endsAt] = [0, 1, 2].map((hours) => inHours(hours).toISOString());
  const settings = { name: "Cup", game: game.id, startsAt, endsAt };
  const leaguesOf = async (more) =>
    (await api.contests.get(await api.contests.create({ ...settings, ...more }))).leagues;
  expect((await leaguesOf({})).at(-1).league).toBe("silver");
  expect(
    (await leaguesOf({ topLeague: "legend", opensAt: { gold: later } })).slice(3),
  ).toMatchObject([
    { league: "silver", opensAt: null },
    { league: "gold", opensAt: later },
    { league: "legend", opensAt: later },
  ]);
  await expect(leaguesOf({ opensAt: { gold: later } })).rejects.toThrow(
    "Gold has a time to open, but the top league is Silver.",
  );
});
