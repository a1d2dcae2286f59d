import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mixedRandom, range } from "@/engine";
import { TIE_BREAKS, TOURNAMENT_FORMATS, tournamentState } from "@/ranking";

const FIELDS = range(64).map((index) => index + 2);
const RESULTS = { W: "win", D: "draw", L: "loss" };

function playOut(settings, resultOf) {
  const log = [];
  for (;;) {
    const state = tournamentState({ bestOf: 2, ...settings }, log);
    if (state.isOver) return { ...state, log };
    log.push(...state.next.map((fixture) => ({ ...fixture, result: resultOf(fixture) })));
  }
}

function byLot(seed) {
  const random = mixedRandom(seed);
  return () => random.pick(Object.values(RESULTS));
}

const bySeed = ({ first, second }) => (first < second ? "win" : "loss");
const order = ({ standings }) => standings.map(({ entrant }) => entrant);
const sides = (pairings) => pairings.map(({ first, second }) => [first, second]);
const nameOf = (pair) => pair.map(String).sort().join(" ");
const meetingsIn = (rounds) => sides(rounds.flat()).map(nameOf);

function expectEveryoneOnceARound({ rounds }, entrants) {
  for (const pairings of rounds) {
    const present = sides(pairings).flat();
    expect(present.filter((one) => one !== null).sort((a, b) => a - b)).toEqual(range(entrants));
    expect(pairings).toHaveLength(Math.ceil(entrants / 2));
  }
}

describe("a round-robin", () => {
  test("of 2 to 65 meets every pair once", () => {
    for (const entrants of FIELDS) {
      const state = playOut({ format: "round-robin", entrants }, byLot(entrants));
      expectEveryoneOnceARound(state, entrants);
      expect(new Set(meetingsIn(state.rounds)).size).toBe(state.rounds.flat().length);
      expect(state.log).toHaveLength(entrants * (entrants - 1));
    }
  });

  test("parts two who are level by their own pairing, before the seed", () => {
    const winners = { "0 1": 1, "0 2": 0, "0 3": 0, "1 2": 2, "1 3": 1, "2 3": 3 };
    const state = playOut({ format: "round-robin", entrants: 4 }, ({ first, second }) =>
      winners[nameOf([first, second])] === first ? "win" : "loss",
    );
    expect(order(state)).toEqual([1, 0, 3, 2]);
    expect(state.standings[0]).toMatchObject({ points: 2, wins: 4, tieBreaks: [1, 2, 3, 2] });
  });

  test("gives half a point for a drawn pairing, and nothing for sitting out", () => {
    const { standings } = playOut({ format: "round-robin", entrants: 3 }, () => "draw");
    expect(standings.map(({ points }) => points)).toEqual([1, 1, 1]);
  });
});

describe("a Swiss", () => {
  // While everyone has half the field left to meet, a round without repeats exists (Dirac).
  test("of 2 to 65 repeats no pairing and no bye", () => {
    for (const entrants of FIELDS) {
      const rounds = Math.min(8, Math.ceil(entrants / 2));
      const state = playOut({ format: "swiss", entrants, rounds }, byLot(entrants));
      expectEveryoneOnceARound(state, entrants);
      expect(new Set(meetingsIn(state.rounds)).size).toBe(rounds * Math.ceil(entrants / 2));
    }
  });

  test("with too many rounds repeats as few pairings as any pairing could", () => {
    const fewestRepeats = ([one, ...rest], met) => {
      if (one === undefined) return 0;
      const repeatsWith = (other, index) =>
        met.filter((name) => name === nameOf([one, other])).length +
        fewestRepeats(rest.toSpliced(index, 1), met);
      return Math.min(...rest.map(repeatsWith));
    };
    const property = fc.property(fc.integer({ min: 2, max: 10 }), fc.nat(), (entrants, seed) => {
      const { rounds } = playOut({ format: "swiss", entrants, rounds: entrants }, byLot(seed));
      const field = [...range(entrants), ...(entrants % 2 ? [null] : [])];
      for (const [round, pairings] of rounds.entries()) {
        const met = meetingsIn(rounds.slice(0, round));
        const repeats = met.filter((name) => meetingsIn([pairings]).includes(name));
        expect(repeats).toHaveLength(fewestRepeats(field, met));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test("starts with the top half against the bottom half, and the bye for the last", () => {
    const { rounds, standings } = tournamentState({ format: "swiss", entrants: 7, bestOf: 2 }, []);
    expect(meetingsIn(rounds)).toEqual(["0 3", "1 4", "2 5", "6 null"]);
    expect(standings[0]).toMatchObject({ entrant: 6, points: 1 });
  });

  test("pairs those level on points, so that its default rounds leave one unbeaten", () => {
    const { standings } = playOut({ format: "swiss", entrants: 32 }, bySeed);
    expect(standings[0]).toMatchObject({ entrant: 0, points: 5 });
    expect(standings[1].points).toBe(4);
  });
});

describe("a knockout", () => {
  test.each([
    ["every match is drawn", () => () => "draw"],
    ["results come by lot", byLot],
  ])("of 2 to 65 ends with one winner when %s", (_when, resultsFor) => {
    for (const entrants of FIELDS) {
      const { rounds, standings } = playOut({ format: "knockout", entrants }, resultsFor(entrants));
      const played = rounds.flat().filter(({ second }) => second !== null);
      const losers = played.map(({ first, second, winner }) => (winner === first ? second : first));
      expect(losers).toHaveLength(entrants - 1);
      expect(range(entrants).filter((one) => !losers.includes(one))).toEqual([
        standings[0].entrant,
      ]);
      expect(standings[1].entrant).toBe(losers.at(-1));
    }
  });

  test("gives the byes to the best seeds, and keeps them apart for as long as it can", () => {
    const { rounds } = playOut({ format: "knockout", entrants: 6 }, bySeed);
    expect(rounds.map((pairings) => meetingsIn([pairings]))).toEqual([
      ["0 null", "3 4", "1 null", "2 5"],
      ["0 3", "1 2"],
      ["0 1"],
    ]);
  });

  test.each([
    ["stops once a pairing can't be turned", "WWWW", 0],
    ["goes on while it can", "WWWLLD", 0],
    ["plays extra pairs until one is not level", "WLWLWLDDDL", 1],
    ["lets the better seed through after three of them", "WL".repeat(6), 0],
  ])("%s", (_rule, letters, winner) => {
    const settings = { format: "knockout", entrants: 2, bestOf: 6 };
    const { log, rounds } = playOut(settings, ({ game }) => RESULTS[letters[game]]);
    expect(log).toHaveLength(letters.length);
    expect(rounds[0][0].winner).toBe(winner);
  });
});

describe.each(TOURNAMENT_FORMATS)("any %s", (format) => {
  test("ends alike in whatever order matches finish, and wastes none", () => {
    const fate = ({ round, pairing, game }) => byLot(round * 10_000 + pairing * 100 + game)();
    const property = fc.property(fc.integer({ min: 2, max: 7 }), fc.nat(), (entrants, seed) => {
      const settings = { format, entrants, bestOf: 4 };
      const random = mixedRandom(seed);
      const log = [];
      let state = tournamentState(settings, log);
      while (!state.isOver) {
        const fixture = random.pick(state.next);
        log.unshift({ ...fixture, result: fate(fixture) });
        state = tournamentState(settings, log);
      }
      const { log: inOrder, ...expected } = playOut(settings, fate);
      expect(state).toEqual(expected);
      expect(log).toHaveLength(inOrder.length);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("of one entrant is over at once, and has a value for each published tie-break", () => {
    const { isOver, standings } = tournamentState({ format, entrants: 1, bestOf: 2 }, []);
    expect(isOver).toBe(true);
    expect(standings[0].tieBreaks).toHaveLength(TIE_BREAKS[format].length);
  });

  test("refuses a pairing of an odd length", () => {
    expect(() => tournamentState({ format, entrants: 4, bestOf: 3 }, [])).toThrow("even number");
  });
});
