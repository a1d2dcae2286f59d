import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { statementText } from "@/catalogue/built-in";
import { hintOn, LEAGUES, leagueRules, leaguesOfGame, newsBetween, rivalOf, TRIAL } from "@/engine";
import { GAMES } from "@/games";

describe.each(GAMES)("$name", (game) => {
  const rivals = LEAGUES.map((league) => rivalOf(game, league) ?? TRIAL);

  test("has six leagues, each with a rival of its own and a hint on it", () => {
    expect(leaguesOfGame(game)).toEqual(LEAGUES);
    expect(new Set(rivals).size).toBe(6);
    expect(rivals.filter((rival) => !hintOn(statementText(game), rival))).toEqual([]);
  });

  test("has a house bot in every league, and a stepping stone for every gate", () => {
    expect(new Set(game.houseBots.flatMap(({ league }) => league ?? []))).toEqual(new Set(LEAGUES));
    const stones = LEAGUES.slice(0, -1).map(
      (it) => `src/games/${game.id}/stepping-stones/${it}.py`,
    );
    expect(stones.filter((file) => !fs.existsSync(file))).toEqual([]);
  });

  test("keeps the rules of Bronze above it", () => {
    const { options, limits } = game.leagues.bronze;
    for (const league of LEAGUES.slice(3)) {
      expect(leagueRules(game, league)).toMatchObject({ options, limits });
    }
    expect(newsBetween(game, "bronze", "legend")).toEqual([]);
  });
});
