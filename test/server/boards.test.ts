import { describe, expect, test } from "vitest";
import { openContest } from "../support/contest";
import { openIdleLadder } from "../support/cranked-ladder";

async function ladderOf(names) {
  const ladder = await openIdleLadder();
  const players = names.map((name) => ladder.player(name));
  const ids = [];
  for (const [index, player] of players.entries()) {
    ids.push(await ladder.submit(player, { score: 4 - index, says: `${player.name}'s secret` }));
  }
  await ladder.run();
  return { ladder, players, ids };
}

describe("the leaderboard", () => {
  test("it is ordered by rating, paged, and finds my row on any page", async () => {
    const { ladder, players } = await ladderOf(["Zoë", "bob", "100%"]);
    const all = ladder.board("wood-2").entries;
    expect(all.map(({ rank }) => rank)).toEqual(all.map((_, index) => index + 1));
    expect(all.map(({ rating }) => rating)).toEqual(
      all.map((it) => it.rating).sort((a, b) => b - a),
    );
    expect(all.filter((row) => !row.isHouse).map((row) => row.player)).toEqual([
      "Zoë",
      "bob",
      "100%",
    ]);

    const page = ladder.board("wood-2", { page: 2, pageSize: 1 }, players[2]);
    expect(page.entries).toEqual([all[1]]);
    expect(page).toMatchObject({ total: all.length, pageCount: all.length });
    expect(page.me).toEqual({ ...all.at(-1), page: all.length });
  });

  test("a search keeps true ranks, ignores case, and takes its text as text", async () => {
    const { ladder } = await ladderOf(["Zoë", "bob", "100%"]);
    const all = ladder.board("wood-2").entries;
    const rowsOf = (name) => all.filter((row) => row.player === name);
    expect(ladder.board("wood-2", { search: "ZOË" }).entries).toEqual(rowsOf("Zoë"));
    expect(ladder.board("wood-2", { search: "%" }).entries).toEqual(rowsOf("100%"));
    expect(ladder.board("wood-2", { search: "' or 1=1 --" }).total).toBe(0);
  });

  test("a rating is provisional until the ranking matches are over", async () => {
    const ladder = await openIdleLadder();
    const ada = ladder.player("ada");
    await ladder.runUntil(await ladder.submit(ada, { score: 1 }), "ranking");
    expect(ladder.board("wood-2", {}, ada).me).toMatchObject({
      isProvisional: true,
      gate: { verdict: "failed", losses: 10 },
    });
    await ladder.run();
    expect(ladder.board("wood-2", {}, ada).me.isProvisional).toBe(false);
  });

  test("a league that is not open is refused by name", async () => {
    const contest = await openContest();
    expect(() => contest.board("gold")).toThrow("Gold is not open");
  });
});

test("pages of a match list hold each of a bot's matches once, newest first", async () => {
  const { ladder, ids } = await ladderOf(["ada"]);
  const seen = [];
  for (let before = Number.MAX_SAFE_INTEGER; before !== null; ) {
    const page = ladder.core.listMatches(null, { submissionId: ids[0], limit: 30, before });
    seen.push(...page.matches.map(({ id }) => id));
    before = page.next;
  }
  expect(seen).toHaveLength(1 + 10 + 60);
  expect(seen).toEqual([...new Set(seen)].sort((a, b) => b - a));
});

test("in a match between two players, each reads only their own stderr, and an organiser both", async () => {
  const { ladder, players, ids } = await ladderOf(["ada", "bob"]);
  const { matches } = ladder.core.listMatches(null, { submissionId: ids[0], limit: 100 });
  const { id } = matches.find(({ seats }) => seats.every(({ player }) => !player.isHouse));
  const secretsFor = (user) =>
    JSON.stringify(ladder.core.readReplay(user, id))
      .match(/\w+'s secret/g)
      ?.sort() ?? [];
  expect(secretsFor(null)).toEqual([]);
  expect(secretsFor(players[0])).toEqual(["ada's secret"]);
  expect(secretsFor(players[1])).toEqual(["bob's secret"]);
  expect(secretsFor(ladder.player("teacher", true))).toEqual(["ada's secret", "bob's secret"]);
});
