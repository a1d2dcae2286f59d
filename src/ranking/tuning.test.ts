import { expect, test } from "vitest";
import { mixedRandom, range } from "@/engine";
import { playSearch, simulateTuning } from "../../test/ranking/tuning";
import { matchesForCheck, searchParameters } from "./tuning";

const real = (min, max, start) => ({ name: "X", min, max, start, isInteger: false });
const integer = (min, max, start) => ({ ...real(min, max, start), isInteger: true });

const AWKWARD = [
  integer(0, 1, 0),
  integer(1, 3, 2),
  integer(-2, 2, 2),
  integer(0, 2 ** 40, 7),
  real(-1, 1, 0),
  real(0.00004, 0.33333, 0.123456),
  real(1e-9, 5e-9, 1e-9),
  real(0, 1e7, 5e6),
];

function search(parameters, bouts, shareOf) {
  const random = mixedRandom(1);
  const played = [];
  const rounds = searchParameters({ parameters, bouts, random: () => random.double() });
  const best = playSearch(rounds, (bout) => {
    played.push(bout);
    return shareOf(bout);
  });
  return { best, played, settings: [best, ...played.flatMap(Object.values)] };
}

function luck() {
  const random = mixedRandom(2);
  return () => random.pick([0, 0.25, 0.5, 0.75, 1]);
}

const nearerTo =
  (optimum) =>
  ({ first, second }) => {
    const distance = (setting) => Math.hypot(...setting.map((value, at) => value - optimum[at]));
    return (1 + Math.sign(distance(second) - distance(first))) / 2;
  };

test.each([0, 1, 2, 7, 100, 1999])("a budget of %i bouts is spent exactly", (bouts) => {
  expect(search([real(0, 1, 0.5)], bouts, luck()).played).toHaveLength(bouts);
});

test("a large budget is played in large rounds", () => {
  const rounds = searchParameters({ parameters: AWKWARD, bouts: 500_000, random: () => 0.5 });
  expect(rounds.next().value.bouts).toHaveLength(1250);
});

test("the same numbers and shares give the same search", () => {
  expect(search(AWKWARD, 100, luck())).toEqual(search(AWKWARD, 100, luck()));
});

test.each([
  ["luck decides", luck()],
  ["the lowest wins", ({ first, second }) => Number(first[0] < second[0])],
  ["the highest wins", ({ first, second }) => Number(first[0] > second[0])],
])("values are in range, whole if they must be, and differ in a bout when %s", (_, shareOf) => {
  for (const parameter of AWKWARD) {
    const { played, settings } = search([parameter], 300, shareOf);
    const values = settings.flat();
    expect(Math.min(...values)).toBeGreaterThanOrEqual(parameter.min);
    expect(Math.max(...values)).toBeLessThanOrEqual(parameter.max);
    if (parameter.isInteger) expect(values.every(Number.isInteger)).toBe(true);
    expect(played.filter(({ first, second }) => first[0] === second[0])).toEqual([]);
  }
});

test("reals print in few digits", () => {
  for (const [value] of search([real(-1, 1, 0)], 200, luck()).settings)
    expect(String(value)).toMatch(/^-?\d(\.\d{1,3})?$/);
});

test("a range of one value keeps it", () => {
  const { settings } = search([real(0.5, 0.5, 0.5), integer(3, 3, 3)], 20, luck());
  expect(new Set(settings.map(String))).toEqual(new Set(["0.5,3"]));
});

test("level bouts leave the start as it was given", () => {
  expect(search(AWKWARD, 100, () => 0.5).best).toEqual(AWKWARD.map(({ start }) => start));
});

test("the optimum is found when the nearer setting always wins", () => {
  const parameters = [integer(0, 1, 0), integer(1, 3, 1), real(0, 4, 4)];
  const { best } = search(parameters, 1000, nearerTo([1, 2, 0.7]));
  expect(best).toEqual([1, 2, expect.closeTo(0.7, 1)]);
});

test.each([
  ["5 parameters in 5,000 matches", { elo: 100 }],
  ["a far start in 200 matches", { kind: "farStart", count: 2, matches: 200, elo: 400 }],
  ["a cliff beside the optimum", { kind: "cliff", elo: 400 }],
])("most of the gain is recovered through noise: %s", (_, family) => {
  expect(simulateTuning(family, range(5)).recovered).toBeGreaterThan(0.88);
});

test.each([
  [7, 0],
  [8, 4],
  [150, 72],
  [400, 100],
  [5000, 1000],
  [5019, 1000],
])("of %i matches, the check may take %i", (matches, forCheck) => {
  expect(matchesForCheck(matches)).toBe(forCheck);
});
