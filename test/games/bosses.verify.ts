import path from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { LEAGUE_NAMES, leagueAbove, leaguesOfGame, rivalOf, sum } from "@/engine";
import { GAMES } from "@/games";
import { judgeDuel } from "@/ranking";
import { playJson } from "../support/botladder-command";

const MATCHES = 200;
const SEED = 2026;
const tables = { steps: [], stones: [], house: [] };

afterAll(() => console.log(Object.values(tables).flat().join("\n")));

const record = (table, ...cells) => tables[table].push(`| ${cells.join(" | ")} |`);
const resultOf = ({ ranks }) => ["loss", "draw", "win"][Math.sign(ranks[1] - ranks[0]) + 1];
const shareOf = (matches) =>
  sum(matches.map((it) => ({ win: 1, draw: 0.5, loss: 0 })[resultOf(it)])) / matches.length;

async function series(game, league, bots, count, seed = SEED) {
  const flags = ["--league", league, "--seed", seed, "-n", count];
  const matches = await playJson([game.id, ...bots, ...flags]);
  expect(matches).toHaveLength(count);
  expect(matches.filter(({ faults }) => faults.some(Boolean))).toEqual([]);
  return matches;
}

/** Plays a league's gate as a ladder would. In the top league it is a duel with the champion. */
async function attempt(game, league, bot) {
  const rival = rivalOf(game, league);
  if (!rival) {
    const { gate } = game.leagues[league];
    const passes = (await series(game, league, [bot], gate.games)).filter(gate.isPassed).length;
    const verdict = passes === gate.games ? "passed" : "failed";
    return { verdict, score: `${passes} of ${gate.games}` };
  }
  const results = [];
  for (;;) {
    const { verdict, wins, losses, pairsToSchedule } = judgeDuel(results);
    if (verdict !== "open") return { verdict, score: `${wins}–${losses}` };
    const seed = SEED + 1000 * results.length;
    const matches = await series(game, league, [bot, rival], 2 * pairsToSchedule, seed);
    results.push(...matches.map(resultOf));
  }
}

describe.each(GAMES)("$id", (game) => {
  const leagues = leaguesOfGame(game);
  const gated = leagues.slice(0, -1);

  test.each(gated.slice(1))("step: the %s boss is one step from the next", async (below) => {
    const league = leagueAbove(below);
    const bots = [rivalOf(game, league), rivalOf(game, below)];
    const share = shareOf(await series(game, league, bots, MATCHES));
    record("steps", game.name, LEAGUE_NAMES[league], ...bots, `${(100 * share).toFixed(1)}%`);
    expect(share).toBeGreaterThanOrEqual(0.65);
    if (league !== "legend") expect(share).toBeLessThanOrEqual(0.95);
  });

  test.runIf(rivalOf(game, "wood-2"))("step: the Wood 2 boss is well below the next", async () => {
    const bots = [rivalOf(game, "wood-1"), rivalOf(game, "wood-2")];
    const share = shareOf(await series(game, "wood-1", bots, MATCHES));
    record("steps", game.name, "Wood 1", ...bots, `${(100 * share).toFixed(1)}%`);
    expect(share).toBeGreaterThanOrEqual(0.75);
  });

  test.each(gated)("stone: the %s bot passes its gate, and not the next", async (league) => {
    const bot = path.resolve(`src/games/${game.id}/stepping-stones/${league}.py`);
    const own = await attempt(game, league, bot);
    const next = await attempt(game, leagueAbove(league), bot);
    record("stones", game.name, LEAGUE_NAMES[league], own.score, next.score);
    expect([own.verdict, next.verdict]).toEqual(["passed", "failed"]);
  });

  test.each(game.houseBots.filter(({ league }) => gated.includes(league)))(
    "house: $name does not pass the gate of $league",
    async ({ name, league }) => {
      const { verdict, score } = await attempt(game, league, name);
      record("house", game.name, LEAGUE_NAMES[league], name, score);
      expect(verdict).toBe("failed");
    },
  );

  test("starter: it does not pass the first gate", async () => {
    const { gate } = game.leagues["wood-2"];
    const bots = ["starter:python", ...(gate.kind === "duel" ? [gate.boss] : [])];
    const matches = await series(game, "wood-2", bots, MATCHES);
    // One duel may be luck. At 40% of the points, about one in fifty gets through.
    if (gate.kind === "duel") expect(shareOf(matches)).toBeLessThanOrEqual(0.4);
    else expect(matches.filter(gate.isPassed)).toEqual([]);
  });
});
