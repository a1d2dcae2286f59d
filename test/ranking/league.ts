import { mixedRandom, range } from "@/engine";
import { planTables, rateField, tablesPerPlan, weighted } from "@/ranking";
import { ELO_PER_LOGIT } from "@/ranking/elo";
import { mergeRecords } from "@/ranking/fixture";
import { mean, normal } from "./simulation";

/** Tables that wait for the workers, and whose results the planner must do without. */
const BOOKED = 8;
const EARLIER_BOTS = 30;
const MATCHES_PER_ADDITION = 120;
/** The league's matches after which a newcomer's place is read. */
const CHECKPOINTS = [20, 40, 60, 90, 120, 150];

export const fieldOf = (count, records = []) => ({ count, records, active: range(count) });

/** Gives a function that plays a table once from every seat, for one record a pair and match. */
export function playerOf(strengths, random) {
  const playMatch = (table) => {
    // With Gumbel noise, every two at a table finish as Bradley–Terry has it.
    const scores = table.map((bot) => strengths[bot] - Math.log(-Math.log(random.double())));
    return table.flatMap((first, seat) =>
      table.slice(0, seat).map((second, other) => {
        const wins = Number(scores[seat] > scores[other]);
        return { first, second, ...weighted({ wins, draws: 0, losses: 1 - wins }, table.length) };
      }),
    );
  };
  return (table) => table.flatMap(() => playMatch(table));
}

/** Plays `tables` more as the command does, planning while earlier ones are still booked. */
export function playLeague(start, tables, play, seats = 2) {
  const fresh = [];
  const lineUps = [];
  const fieldNow = () => ({
    ...start,
    records: mergeRecords(start.count, [...start.records, ...fresh.flat()]),
  });
  for (const next of range(tables)) {
    while (lineUps.length < Math.min(tables, next + BOOKED)) {
      const field = fieldNow();
      const wanted = Math.min(tablesPerPlan(field), tables - lineUps.length);
      lineUps.push(...planTables(field, { seats, tables: wanted, booked: lineUps.slice(next) }));
    }
    fresh.push(play(lineUps[next]));
  }
  return { field: fieldNow(), lineUps, fresh };
}

/** A league whose bots came one by one. */
function grownLeague(count, tablesEach, play) {
  let records = [];
  for (let size = 2; size <= count; size++) {
    records = playLeague(fieldOf(size, records), tablesEach, play).field.records;
  }
  return fieldOf(count, records);
}

/** The share of bots whose interval holds their true distance from the mean. */
function coverageOf(ratings, strengths, bots = range(strengths.length)) {
  const holds = bots.map((bot) => {
    const truth = ELO_PER_LOGIT * (strengths[bot] - mean(strengths));
    return Number(ratings[bot].low <= truth && truth <= ratings[bot].high);
  });
  return mean(holds);
}

/** One more bot joins a league, and is placed by the planner and by each baseline. */
function placeNewcomer(league, strengths, seed) {
  const { count: newcomer } = league;
  const count = newcomer + 1;
  const rankIn = (values) => values.filter((value) => value > values[newcomer]).length;
  const judge = (records) => {
    const ratings = rateField(fieldOf(count, records));
    return {
      error: Math.abs(rankIn(ratings.map(({ rating }) => rating)) - rankIn(strengths)),
      coverage: coverageOf(ratings, strengths, [newcomer]),
    };
  };
  // Each schedule gets the same luck, so that less of the difference between them is noise.
  const player = () => playerOf(strengths, mixedRandom(seed));
  const meetAll = (bot, play) => range(bot).flatMap((rival) => play([bot, rival]));

  const start = fieldOf(count, league.records);
  const { fresh } = playLeague(start, CHECKPOINTS.at(-1) / 2, player());
  const play = player();
  const [once, again] = [meetAll(newcomer, play), meetAll(newcomer, play)];
  const others = range(newcomer).flatMap((bot) => meetAll(bot, play));
  return {
    league: CHECKPOINTS.map((matches) =>
      judge([...league.records, ...fresh.slice(0, matches / 2).flat()]),
    ),
    roundRobin: judge([...once, ...others]),
    once: judge([...league.records, ...once]),
    twice: judge([...league.records, ...once, ...again]),
  };
}

/** The matches after which the league's error is down to `wanted`, between the checkpoints. */
function matchesFor(errors, wanted) {
  const after = errors.findIndex((error) => error <= wanted);
  if (after <= 0) return after === 0 ? CHECKPOINTS[0] : Number.POSITIVE_INFINITY;
  const part = Math.log(errors[after - 1] / wanted) / Math.log(errors[after - 1] / errors[after]);
  return CHECKPOINTS[after - 1] * (CHECKPOINTS[after] / CHECKPOINTS[after - 1]) ** part;
}

/** Grows a league for each seed, and tries `newcomers` as its next bot, each without the others. */
export function simulateNewcomers({ deviation, newcomers }, seeds) {
  const leagues = seeds.map((seed) => {
    const random = mixedRandom(seed);
    const draw = () => deviation * normal(random);
    const strengths = range(EARLIER_BOTS).map(draw);
    const league = grownLeague(EARLIER_BOTS, MATCHES_PER_ADDITION / 2, playerOf(strengths, random));
    return {
      coverage: coverageOf(rateField(league), strengths),
      runs: range(newcomers).map((index) =>
        placeNewcomer(league, [...strengths, draw()], 1000 * seed + index),
      ),
    };
  });
  const runs = leagues.flatMap((league) => league.runs);
  const errors = CHECKPOINTS.map((_, at) => mean(runs.map((run) => run.league[at].error)));
  const against = (baseline, matches) => {
    const error = mean(runs.map((run) => run[baseline].error));
    const needed = matchesFor(errors, error);
    return { matches, error, needed, share: needed / matches };
  };
  return {
    roundRobin: against("roundRobin", EARLIER_BOTS * (EARLIER_BOTS + 1)),
    once: against("once", 2 * EARLIER_BOTS),
    twice: against("twice", 4 * EARLIER_BOTS),
    coverage: mean(leagues.map(({ coverage }) => coverage)),
    newcomerCoverage: mean(runs.map((run) => run.league[CHECKPOINTS.indexOf(60)].coverage)),
  };
}

/** How often intervals hold the truth after 12 bots have played 60 tables of `seats`. */
export function simulateCoverage(seats, seeds) {
  const coverages = seeds.map((seed) => {
    const random = mixedRandom(seed);
    const strengths = range(12).map(() => normal(random));
    const { field } = playLeague(fieldOf(12), 60, playerOf(strengths, random), seats);
    return coverageOf(rateField(field), strengths);
  });
  return mean(coverages);
}
