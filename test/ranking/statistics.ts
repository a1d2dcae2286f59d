import { mixedRandom, range } from "@/engine";
import {
  finalStandings,
  Judge,
  judgeComparison,
  planFinalRound,
  rankRanges,
  tournamentState,
} from "@/ranking";
import { mean, normal, OUR_LADDER, simulateLadder } from "./simulation";

const MAX_MATCHES = 1000;
const PRIZE_PLACES = 3;

const shareOf = (items, holds) => mean(items.map((item) => Number(holds(item))));

/**
 * Gives a function that plays a pair for a bot that takes `winRate` of the points. A share `draws` of the matches is drawn,
 * and in a share `echoes` of the pairs the second match ends as the first did.
 */
function pairPlayer({ winRate, draws = 0, echoes = 0 }, seed) {
  const random = mixedRandom(seed);
  const play = () => {
    const luck = random.double();
    if (luck < draws) return "draw";
    return luck < winRate + draws / 2 ? "win" : "loss";
  };
  return () => {
    const first = play();
    return [first, random.double() < echoes ? first : play()];
  };
}

export function simulateBounds(bot, bounds, count, seed) {
  const playPair = pairPlayer(bot, seed);
  const judges = range(count).map(() => {
    const judge = new Judge(100_000, bounds);
    while (judge.verdict === "open") judge.add(...playPair());
    return judge;
  });
  return {
    passed: shareOf(judges, (judge) => judge.boundsTest().accepted === "elo1"),
    meanMatches: mean(judges.map((judge) => judge.comparison().matches)),
  };
}

export function simulateComparisons(bot, count, seed) {
  const { winRate } = bot;
  const playPair = pairPlayer(bot, seed);
  const runs = range(count).map(() =>
    judgeComparison(range(MAX_MATCHES / 2).flatMap(playPair), MAX_MATCHES),
  );
  return {
    better: shareOf(runs, ({ verdict }) => verdict === "better"),
    worse: shareOf(runs, ({ verdict }) => verdict === "worse"),
    meanMatches: mean(runs.map(({ matches }) => matches)),
    coverage: shareOf(runs, ({ interval: [low, high] }) => low <= winRate && winRate <= high),
  };
}

/** How often a bot's range holds its true rank, and how many ranks a range spans, on a ladder. */
export function simulateRankRanges({ deviation, count }, seeds) {
  const ranges = seeds.flatMap((seed) => {
    const { bots, records } = simulateLadder(OUR_LADDER, seed, deviation, count);
    const bestFirst = bots.toSorted((a, b) => b.strength - a.strength).map(({ index }) => index);
    return rankRanges(count, records, bestFirst).map((own, above) => ({ ...own, rank: above + 1 }));
  });
  return {
    coverage: shareOf(ranges, ({ low, high, rank }) => low <= rank && rank <= high),
    meanWidth: mean(ranges.map(({ low, high }) => high - low + 1)),
  };
}

/** Plays a final to its end, with `resultOf` deciding each fixture. */
export function playFinal(settings, resultOf) {
  const log = [];
  for (;;) {
    const round = planFinalRound(settings, log);
    if (round.length === 0) return log;
    log.push(...round.map((fixture) => ({ ...fixture, result: resultOf(fixture) })));
  }
}

/**
 * Finals, each against a round-robin of the same field with as many matches and the same fit. The
 * seeding is at random, so that neither gains from it.
 */
export function simulateFinals({ entrants, deviation, bestOf }, seeds) {
  const settings = { entrants, prizePlaces: PRIZE_PLACES, matchesEach: bestOf * (entrants - 1) };
  const roundRobin = tournamentState({ format: "round-robin", entrants, bestOf }, []).next;
  const runs = seeds.map((seed) => {
    const random = mixedRandom(seed);
    const strengths = range(entrants).map(() => deviation * normal(random));
    const truth = range(entrants).sort((a, b) => strengths[b] - strengths[a]);
    const resultOf = ({ first, second }) =>
      random.double() < 1 / (1 + Math.exp(strengths[second] - strengths[first])) ? "win" : "loss";
    const podiumOf = (log) =>
      finalStandings(entrants, log)
        .slice(0, PRIZE_PLACES)
        .map(({ entrant, certainty }, place) => ({ certainty, isRight: entrant === truth[place] }));
    return {
      final: podiumOf(playFinal(settings, resultOf)),
      fixed: podiumOf(roundRobin.map((fixture) => ({ ...fixture, result: resultOf(fixture) }))),
    };
  });
  const isInOrder = (podium) => podium.every(({ isRight }) => isRight);
  const places = runs.flatMap(({ final }) => final);
  return {
    final: shareOf(runs, ({ final }) => isInOrder(final)),
    fixed: shareOf(runs, ({ fixed }) => isInOrder(fixed)),
    claimedCertainty: mean(places.map(({ certainty }) => certainty)),
    placesRight: shareOf(places, ({ isRight }) => isRight),
  };
}
