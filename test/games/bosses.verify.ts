import { afterAll, describe, expect, test } from "vitest";
import { bossOf, LEAGUE_NAMES, RULES_LEAGUES, sum } from "@/engine";
import { GAMES } from "@/games";
import { judgeDuel } from "@/ranking";
import { playJson } from "../support/botladder-command";

const MATCHES = 200;
const table = [];

afterAll(() => console.log(table.join("\n")));

const resultOf = ({ ranks }) => ["loss", "draw", "win"][Math.sign(ranks[1] - ranks[0]) + 1];
const shareOf = (results) =>
  sum(results.map((it) => ({ win: 1, draw: 0.5, loss: 0 })[it])) / results.length;

async function series(game, league, bots) {
  const flags = ["--league", league, "--seed", 2026, "-n", MATCHES];
  const matches = await playJson([game.id, ...bots, ...flags]);
  expect(matches).toHaveLength(MATCHES);
  expect(matches.filter(({ faults }) => faults.some(Boolean))).toEqual([]);
  return matches;
}

function record(game, league, [first, second = "solo"], figure) {
  table.push(`| ${game.name} | ${LEAGUE_NAMES[league]} | ${first} | ${second} | ${figure} |`);
}

describe.each(GAMES)("$name", (game) => {
  const guarded = RULES_LEAGUES.filter((league) => bossOf(game, league));
  const steps = guarded.slice(1).map((league, below) => [league, guarded[below]]);

  test.each(steps)(
    "the %s boss takes three quarters of the points from the %s boss",
    async (league, below) => {
      const bots = [bossOf(game, league), bossOf(game, below)];
      const share = shareOf((await series(game, league, bots)).map(resultOf));
      record(game, league, bots, `${(100 * share).toFixed(1)}%`);
      expect(share).toBeGreaterThanOrEqual(0.75);
    },
  );

  // Every other boss plays by its own league's rules in another test here.
  test.runIf(guarded[0] !== "wood-2")(
    "the lowest boss never faults in its own league",
    async () => {
      const [league] = guarded;
      await series(game, league, [bossOf(game, league), "starter:python"]);
    },
  );

  test("the starter does not pass the first gate", async () => {
    const { gate } = game.leagues["wood-2"];
    const bots = ["starter:python", ...(gate.kind === "duel" ? [gate.boss] : [])];
    const matches = await series(game, "wood-2", bots);
    if (gate.kind === "trial") {
      const passes = matches.filter((match) => gate.isPassed(match));
      record(game, "wood-2", bots, `${passes.length} games passed`);
      expect(passes).toEqual([]);
      return;
    }
    const results = matches.map(resultOf);
    record(game, "wood-2", bots, `${(100 * shareOf(results)).toFixed(1)}%`);
    expect(judgeDuel(results).verdict).toBe("failed");
    // One duel may be luck. At 40% of the points, about one in fifty gets through.
    expect(shareOf(results)).toBeLessThanOrEqual(0.4);
  });
});
