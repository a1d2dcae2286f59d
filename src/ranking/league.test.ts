import { describe, expect, test } from "vitest";
import { mixedRandom, range } from "@/engine";
import { fieldOf, playerOf, playLeague } from "../../test/ranking/league";
import { planTables, rateField, tablesPerPlan } from "./league";

const record = (first, second, wins, losses, draws = 0) => ({ first, second, wins, draws, losses });
const tablesOf = (bot, lineUps) => lineUps.filter((table) => table.includes(bot));
const widthOf = ({ low, high }) => high - low;

/** Twelve bots from -1.1 to 1.1, every two of which have played 20 matches. */
const OLD = range(12).map((bot) => (bot - 5.5) / 5);
const OLD_RECORDS = range(12).flatMap((first) =>
  range(first).map((second) => {
    const wins = Math.round(20 / (1 + Math.exp(OLD[second] - OLD[first])));
    return record(first, second, wins, 20 - wins);
  }),
);

function join(newcomers, tables) {
  const strengths = [...OLD, ...newcomers];
  const play = playerOf(strengths, mixedRandom(1));
  return playLeague(fieldOf(strengths.length, OLD_RECORDS), tables, play);
}

describe("ratings", () => {
  test("odds of ten to one are 400 Elo, shared around 0", () => {
    const [winner, loser] = rateField(fieldOf(2, [record(0, 1, 10_000, 1000)]));
    expect(winner.rating).toBeCloseTo(200, 0);
    expect(loser.rating).toBeCloseTo(-200, 0);
    // The gap's deviation is √(1/wins + 1/losses) logits, and half of it is each bot's.
    expect(winner.high - winner.rating).toBeCloseTo((1.96 * 173.7 * Math.sqrt(0.0011)) / 2, 1);
  });

  test("a retired bot links the others, and is left out of the mean", () => {
    const records = [record(0, 2, 90, 10), record(1, 2, 60, 40)];
    const [best, next, retired] = rateField({ count: 3, records, active: [0, 1] });
    expect(best.rating + next.rating).toBeCloseTo(0);
    expect(best.low).toBeGreaterThan(next.high);
    expect(retired.rating).toBeLessThan(next.rating);
  });

  test("a bot without matches is in the middle, and far less sure than the rest", () => {
    const ratings = rateField(fieldOf(13, OLD_RECORDS));
    expect(ratings[12].rating).toBeCloseTo(0, 0);
    expect(widthOf(ratings[12])).toBeGreaterThan(3 * widthOf(ratings[0]));
    expect(widthOf(ratings[12])).toBeLessThan(1000);
  });

  test("a lone bot is its own mean, and so are bots that are all retired", () => {
    expect(rateField(fieldOf(0))).toEqual([]);
    expect(rateField(fieldOf(1))).toEqual([{ rating: 0, low: 0, high: 0 }]);
    const field = fieldOf(12, OLD_RECORDS);
    expect(rateField({ ...field, active: [] })).toEqual(rateField(field));
  });
});

describe("line-ups", () => {
  test.each([
    [2, [1, 3, 4, 7, 9], 2],
    [4, [9, 3, 4, 7, 1], 4],
    [8, range(12), 8],
    [8, [2, 5, 11], 3],
  ])("%d seats among %j are %d different active bots", (seats, active, size) => {
    const field = { count: 12, records: OLD_RECORDS, active };
    const lineUps = planTables(field, { seats, tables: 20, booked: [[0, 1]] });
    expect(lineUps).toHaveLength(20);
    for (const table of lineUps) {
      expect(table).toHaveLength(size);
      expect(active.filter((bot) => table.includes(bot))).toHaveLength(size);
    }
  });

  test.each([[[]], [[1]]])("there are none among %j", (active) => {
    const field = { count: 2, records: [], active };
    expect(planTables(field, { seats: 2, tables: tablesPerPlan(field), booked: [] })).toEqual([]);
  });

  test("the order of the records changes nothing", () => {
    const plan = (records) =>
      planTables(fieldOf(13, records), { seats: 3, tables: 20, booked: [] });
    expect(plan(OLD_RECORDS.toReversed())).toEqual(plan(OLD_RECORDS));
  });

  test("booked tables count as played", () => {
    const plan = (booked) => planTables(fieldOf(14, OLD_RECORDS), { seats: 2, tables: 5, booked });
    const booked = range(32).map((table) => [12, table % 12]);
    expect(tablesOf(13, plan(booked))).toHaveLength(5);
    expect(tablesOf(12, plan(booked)).length).toBeLessThan(tablesOf(12, plan([])).length);
  });

  test("plans are short while a bot is new, and longer once all have played", () => {
    expect(tablesPerPlan(fieldOf(13, OLD_RECORDS))).toBe(4);
    expect(tablesPerPlan(fieldOf(12, OLD_RECORDS))).toBe(32);
  });
});

describe("who plays", () => {
  test.each([5, 31, 200])("%d new bots all play before any has a third table", (count) => {
    const lineUps = planTables(fieldOf(count), {
      seats: 2,
      tables: Math.ceil(count / 2),
      booked: [],
    });
    expect(new Set(lineUps.flat()).size).toBe(count);
  });

  test.each([0, 2, 30])("a new bot of strength %d is at every table at first", (strength) => {
    expect(tablesOf(12, join([strength], 40).lineUps)).toHaveLength(40);
  });

  test("once it is as sure as the rest, it gets no more than its share", () => {
    const { field, lineUps } = join([0], 300);
    const widths = rateField(field).map(widthOf);
    expect(widths[12]).toBeLessThanOrEqual(Math.max(...widths.slice(0, 12)));
    expect(tablesOf(12, lineUps.slice(200)).length).toBeLessThan(35);
  });

  test("it meets many opponents, and mostly those near it", () => {
    const { lineUps } = join([1], 60);
    const meetings = range(12).map((bot) => tablesOf(bot, lineUps).length);
    expect(Math.max(...meetings)).toBeLessThan(20);
    expect(lineUps.filter((table) => Math.min(...table) >= 6).length).toBeGreaterThan(40);
  });

  test.each([
    ["two new bots amid the field", [0, 0], 3 / 4],
    ["five new bots well above it", [2, 2, 2, 2, 2], 1 / 3],
  ])("%s play the field, and not only each other", (_case, newcomers, leastShare) => {
    const { lineUps } = join(newcomers, 100);
    const links = lineUps.filter((table) => Math.min(...table) < 12 && Math.max(...table) >= 12);
    expect(links.length / 100).toBeGreaterThan(leastShare);
  });

  test("versions that have only met each other are tied to the field next", () => {
    const cluster = [record(12, 13, 500, 500), record(13, 14, 500, 500)];
    const field = fieldOf(15, [...OLD_RECORDS, ...cluster]);
    const lineUps = planTables(field, { seats: 2, tables: 20, booked: [] });
    const links = lineUps.filter((table) => Math.min(...table) < 12 && Math.max(...table) >= 12);
    expect(links.length).toBeGreaterThan(15);
  });

  test.each([
    ["twins that always draw", [0, 0, -2, 2, 4, -4]],
    ["bots that win or lose everything", [0, 0.2, 0.5, 1, 30, -30]],
    ["twins that beat all others", [30, 30, 0, 1, -1, 0.5]],
  ])("%s neither starve nor take over", (_case, strengths) => {
    const byChance = playerOf(strengths, mixedRandom(1));
    const play = ([a, b]) =>
      strengths[a] === strengths[b] ? [record(a, b, 0, 0, 2)] : byChance([a, b]);
    const late = playLeague(fieldOf(6), 1500, play).lineUps.slice(900);
    // An even share is 200 tables.
    for (const bot of range(6)) {
      expect(tablesOf(bot, late).length).toBeGreaterThan(80);
      expect(tablesOf(bot, late).length).toBeLessThan(320);
    }
  });
});
