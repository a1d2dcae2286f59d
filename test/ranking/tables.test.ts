// Matches of three and four seats.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mixedRandom, range, ranksByScore } from "@/engine";
import {
  DEFAULT_RATING_SETTINGS,
  NEW_SKILL,
  rankingSeat,
  rateMatch,
  resultFor,
  rivalSeats,
  tableRounds,
} from "@/ranking";
import { normal, simulateDuelsOf } from "./simulation";

const rate = (skills, ranks) => rateMatch(skills, ranks, DEFAULT_RATING_SETTINGS);
const number = (min, max) => fc.double({ min, max, noNaN: true });
const skill = fc.record({ mu: number(0, 50), sigma: number(0.5, 8) });
const near = ({ mu, sigma }) => ({ mu: expect.closeTo(mu, 9), sigma: expect.closeTo(sigma, 9) });

/** The standard normal's 60th percentile. */
const Z_60 = 0.2533;

describe.each([3, 4])("with %i seats", (size) => {
  const tableOf = (thing) => fc.array(thing, { minLength: size, maxLength: size });
  const ranks = tableOf(fc.nat(2)).map(ranksByScore);

  test("tied bots of equal rating stay equal, wherever the others come", () => {
    const property = fc.property(tableOf(skill), ranks, (skills, places) => {
      const twins = (list) => list.with(size - 1, list[0]);
      const after = rate(twins(skills), ranksByScore(twins(places).map((place) => -place)));
      expect(after[size - 1]).toEqual(near(after[0]));
    });
    fc.assert(property, { seed: 1 });
  });

  test("a thousand draws among equals move nobody", () => {
    let skills = range(size).map(() => NEW_SKILL);
    const level = range(size).map(() => 1);
    for (const _match of range(1000)) skills = rate(skills, level);
    expect(skills).toEqual(skills.map(() => near({ ...skills[0], mu: NEW_SKILL.mu })));
  });

  test("a draw with stronger bots is a gain, and with weaker ones a loss", () => {
    const skills = range(size).map((index) => ({ mu: 15 + 7 * index, sigma: 4 }));
    const after = rate(skills, Array(size).fill(1));
    expect(after[0].mu).toBeGreaterThan(skills[0].mu);
    expect(after.at(-1).mu).toBeLessThan(skills.at(-1).mu);
  });

  test("the order of the seats changes no rating", () => {
    const orders = fc.shuffledSubarray(range(size), { minLength: size });
    const property = fc.property(tableOf(skill), ranks, orders, (skills, places, order) => {
      const moved = (list) => order.map((seat) => list[seat]);
      expect(rate(moved(skills), moved(places))).toEqual(moved(rate(skills, places)).map(near));
    });
    fc.assert(property, { seed: 2 });
  });

  test("a duel meets in every two seats, and trades them on each seed", () => {
    const seats = range(2 * size * (size - 1)).map((nth) => rivalSeats(size, nth));
    expect(new Set(seats.map(String)).size).toBe(size * (size - 1));
    for (let nth = 0; nth < seats.length; nth += 2) {
      expect(seats[nth + 1]).toEqual(seats[nth].toReversed());
    }
  });

  /** Each bot's showing is its strength and some luck. The fillers are stronger than both rivals. */
  function passRate(lead, seatBonus, seed) {
    const random = mixedRandom(seed);
    return simulateDuelsOf(3000, (nth) => {
      const [own, boss] = rivalSeats(size, nth);
      const strengths = Array(size).fill(1).with(own, lead).with(boss, 0);
      const places = ranksByScore(
        strengths.map(
          (strength, seat) => strength + seat * seatBonus + normal(random) / Math.SQRT2,
        ),
      );
      return resultFor([places[own], places[boss]], 0);
    }).passRate;
  }

  test("the gate passes a 40% bot at most 3% of the time, and a 60% one at least 97%", () => {
    expect(passRate(-Z_60, 0, 1)).toBeLessThanOrEqual(0.03);
    expect(passRate(Z_60, 0, 2)).toBeGreaterThanOrEqual(0.97);
  });

  test("seats that are better than others favour neither the bot nor the boss", () => {
    expect(passRate(0, 0.5, 3)).toBeCloseTo(passRate(0, -0.5, 4), 1);
  });
});

test("ranking matches go through every seat of every size alike", () => {
  const seats = range(36).map((nth) => Object.values(rankingSeat([2, 3, 4], nth)).join());
  const counts = [...new Set(seats)].sort().map((it) => seats.filter((seat) => seat === it).length);
  expect(counts).toEqual([6, 6, 4, 4, 4, 3, 3, 3, 3]);
});

test.each([2, 3, 5, 8, 13])(
  "a final of %i gives everyone enough matches, once at a table",
  (entrants) => {
    const fixtures = tableRounds({ entrants, matchesEach: 20, tableSizes: [3, 4] }).flat();
    const tables = fixtures.map(({ first, second, table }) => [first, second, ...table.others]);
    for (const seated of tables) expect(new Set(seated).size).toBe(seated.length);
    for (const entrant of range(entrants)) {
      expect(tables.filter((seated) => seated.includes(entrant)).length).toBeGreaterThanOrEqual(20);
    }
  },
);
