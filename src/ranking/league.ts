import { fitStrengths, winChance } from "./bradley-terry";
import { ELO_PER_LOGIT } from "./elo";
import type { PairRecord } from "./fixture";
import { entry, indexOfHighest, indices, total } from "./numbers";
import { blend, type Precision, solve } from "./precision";

/** The bots of a local league, numbered from 0, and how they have fared against each other. */
export interface Field {
  count: number;
  records: readonly PairRecord[];
  /** Those not retired. All `count` inform the fit. */
  active: readonly number[];
}

const DEVIATIONS_IN_95_PERCENT = 1.96;
/** Added to every bot's misordered pairs, so that one whose place is settled still plays. */
const LEAST_DOUBT = 0.5;
/** An even match leaves a variance of 4 over the number played. A bot may claim up to this. */
const MOST_VARIANCE_PER_MATCH = 8;
/** A rival who has had this share of a bot's matches is worth half as much to it. */
const STALE_SHARE = 0.5;
const FEWEST_TABLES = 4;

/**
 * For each of the `count` bots, on the Elo scale, with the active bots' mean at 0, and a 95% interval
 * of its distance from that mean. If all are retired, the mean is that of all.
 */
export function rateField(field: Field): { rating: number; low: number; high: number }[] {
  const { strengths, precision } = fitStrengths(field.count, field.records);
  const group = field.active.length > 0 ? field.active : indices(field.count);
  const mean = meanOver(group, strengths);
  return indices(field.count).map((bot) => {
    const variance = entry(covariancesOf(bot, group, precision), bot);
    const rating = ELO_PER_LOGIT * (entry(strengths, bot) - mean);
    const margin = ELO_PER_LOGIT * DEVIATIONS_IN_95_PERCENT * Math.sqrt(variance);
    return { rating, low: rating - margin, high: rating + margin };
  });
}

/**
 * The next `tables` line-ups of `seats` (2 to 8) different active bots, where the order is least
 * certain. `booked` are line-ups planned but not yet played. With fewer active bots than seats, a
 * line-up has them all; with fewer than two there are none.
 */
export function planTables(
  field: Field,
  options: { seats: number; tables: number; booked: readonly (readonly number[])[] },
): number[][] {
  if (field.active.length < 2) return [];
  const seats = Math.min(options.seats, field.active.length);
  const players = playersOf(field);
  for (const lineUp of options.booked) {
    const table = players.filter(({ bot }) => lineUp.includes(bot));
    for (const [seat, player] of table.entries()) {
      for (const rival of table.slice(0, seat)) book(players, player, rival, lineUp.length);
    }
  }
  for (const player of players) player.doubt = LEAST_DOUBT + misordersOf(players, player);
  return indices(options.tables).map(() => takeTable(players, seats).map(({ bot }) => bot));
}

/**
 * How many tables to plan before fitting again: about as many as give the bots that have played least
 * a quarter more, since their ratings move most. A larger field takes longer to fit, and may plan more.
 */
export function tablesPerPlan(field: Field): number {
  const everyone = matchesPlayed(field);
  const played = field.active.map((bot) => entry(everyone, bot));
  const level = 1.25 * Math.min(...played) + FEWEST_TABLES;
  const wanted = total(played.map((own) => Math.max(0, level - own))) / 2;
  return Math.max(FEWEST_TABLES, Math.min(Math.ceil(wanted), Math.max(32, field.count)));
}

/** An active bot, as it will stand once all that is booked has been played. */
interface Player {
  bot: number;
  /** Its index among the players, and so in their `covariances`. */
  index: number;
  strength: number;
  covariances: Float64Array;
  played: number;
  /** Matches by opposing bot. */
  met: Float64Array;
  doubt: number;
}

function playersOf(field: Field): Player[] {
  const { count, records, active } = field;
  const { strengths, precision } = fitStrengths(count, records);
  const played = matchesPlayed(field);
  const met = indices(count).map(() => new Float64Array(count));
  for (const { first, second, wins, draws, losses } of records) {
    const matches = entry(entry(met, first), second) + wins + draws + losses;
    entry(met, first)[second] = matches;
    entry(met, second)[first] = matches;
  }
  return active.map((bot, index) => {
    const all = covariancesOf(bot, active, precision);
    return {
      bot,
      index,
      strength: entry(strengths, bot),
      covariances: new Float64Array(active.map((other) => entry(all, other))),
      played: entry(played, bot),
      met: entry(met, bot),
      doubt: 0,
    };
  });
}

function matchesPlayed({ count, records }: Field): number[] {
  const played = Array<number>(count).fill(0);
  for (const { first, second, wins, draws, losses } of records) {
    for (const bot of [first, second]) played[bot] = entry(played, bot) + wins + draws + losses;
  }
  return played;
}

function meanOver(group: readonly number[], values: Float64Array): number {
  return total(group.map((bot) => entry(values, bot))) / group.length;
}

/** How the error in a bot's distance from the group's mean goes with that of every bot. */
function covariancesOf(bot: number, group: readonly number[], precision: Precision): Float64Array {
  const distance = new Float64Array(precision.diagonal.length);
  for (const member of group) distance[member] = -1 / group.length;
  distance[bot] = entry(distance, bot) + 1;
  const covariances = solve(precision, distance);
  const mean = meanOver(group, covariances);
  return covariances.map((covariance) => covariance - mean);
}

function varianceOf({ covariances, index }: Player): number {
  return covariances[index] as number;
}

function gapVariance(a: Player, b: Player): number {
  const shared = (a.covariances[b.index] as number) + (b.covariances[a.index] as number);
  return Math.max(Number.EPSILON, varianceOf(a) + varianceOf(b) - shared);
}

/** How many others are expected to be on the wrong side of a player. */
function misordersOf(players: readonly Player[], own: Player): number {
  const chances = players.map((rival) => {
    if (rival === own) return 0;
    const deviations = Math.abs(own.strength - rival.strength) / Math.sqrt(gapVariance(own, rival));
    // At this scale the logistic curve is within 0.01 of the normal one.
    return winChance(-1.7 * deviations);
  });
  return total(chances);
}

/** Seats whoever is most in need, and then the rivals who have the most to tell. */
function takeTable(players: readonly Player[], seats: number): Player[] {
  const own = entry(players, indexOfHighest(players.map(needOf)));
  const table = [own];
  while (table.length < seats) {
    const weights = new Float64Array(players.map((player) => player.doubt / varianceOf(player)));
    const worths = players.map((rival) =>
      table.includes(rival) ? -1 : worthOf(own, rival, seats, weights),
    );
    const rival = entry(players, indexOfHighest(worths));
    for (const seated of table) book(players, seated, rival, seats);
    table.push(rival);
  }
  return table;
}

/** A bot that wins or loses everything stays unsure however much it plays, hence the cap. */
function needOf(player: Player): number {
  if (player.played === 0) return Number.POSITIVE_INFINITY;
  return player.doubt * Math.min(varianceOf(player), MOST_VARIANCE_PER_MATCH / player.played);
}

/** The variance that these matches would take from all players, weighted, and less if they are stale. */
function worthOf(own: Player, rival: Player, matches: number, weights: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < weights.length; index++) {
    const shift = (own.covariances[index] as number) - (rival.covariances[index] as number);
    sum += (weights[index] as number) * shift * shift;
  }
  const share = (own.met[rival.bot] as number) / (own.played + matches);
  return (sum * gainOf(own, rival, matches)) / (1 + share / STALE_SHARE);
}

/** The factor of the rank-one update that these matches make to the covariance (Sherman–Morrison). */
function gainOf(a: Player, b: Player, matches: number): number {
  const chance = winChance(a.strength - b.strength);
  const stiffness = matches * chance * (1 - chance);
  return stiffness / (1 + stiffness * gapVariance(a, b));
}

/** How much matches will tell does not depend on who wins them, so it can be counted beforehand. */
function book(players: readonly Player[], a: Player, b: Player, matches: number): void {
  const gain = gainOf(a, b, matches);
  const shifts = a.covariances.slice();
  blend(shifts, 1, b.covariances, -1);
  for (const { covariances, index } of players) {
    blend(covariances, 1, shifts, -gain * (shifts[index] as number));
  }
  a.played += matches;
  b.played += matches;
  a.met[b.bot] = entry(a.met, b.bot) + matches;
  b.met[a.bot] = entry(b.met, a.bot) + matches;
}
