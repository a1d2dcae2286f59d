import { fitStrengths, winChance } from "./bradley-terry";
import { ELO_PER_LOGIT } from "./elo";
import { countMeetings, type PairRecord, type Score } from "./fixture";
import { DEVIATIONS_IN_95_PERCENT, entry, indexOfHighest, indices, total } from "./numbers";
import { blend, type Precision, solve } from "./precision";

/** The bots of a local league, numbered from 0, and how they have fared against each other. */
export interface Field {
  count: number;
  records: readonly PairRecord[];
  /** Those not retired. All `count` inform the fit. */
  active: readonly number[];
}

/** Added to every bot's misordered pairs, so that one whose place is settled still plays. */
const LEAST_DOUBT = 0.5;
/** Even matches leave a variance of 4 over their number. No bot may claim more than twice that. */
const VARIANCE_CAP = 8;
const FEWEST_TABLES = 4;
/** Even a new bot may play this many matches before the next fit. */
const FEWEST_MATCHES = 4;
const MOST_TABLES_IN_SMALL_FIELD = 32;

/** The pairs of one match share their luck, so each counts as less than a match of two. */
export function weighted({ wins, draws, losses }: Score, seats: number): Score {
  const weight = 3 / (seats + 1);
  return { wins: weight * wins, draws: weight * draws, losses: weight * losses };
}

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
  for (const player of players) {
    player.doubt = total(players.map((other) => doubtBetween(player, other, players.length)));
  }
  return indices(options.tables).map(() => takeTable(players, seats).map(({ bot }) => bot));
}

/**
 * How many tables to plan before fitting again: about as many as give the bots that have played least
 * half as many again, since their ratings move most. A larger field takes longer to fit, and may plan more.
 */
export function tablesPerPlan(field: Field): number {
  const meetings = countMeetings(field.count, field.records);
  const played = field.active.map((bot) => total(entry(meetings, bot)));
  const level = 1.5 * Math.min(...played) + FEWEST_MATCHES;
  const wanted = total(played.map((own) => Math.max(0, level - own))) / 2;
  const most = Math.max(MOST_TABLES_IN_SMALL_FIELD, field.count / 2);
  return Math.ceil(Math.max(FEWEST_TABLES, Math.min(wanted, most)));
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
  met: number[];
  /** How many others were expected on the wrong side of it when planning began, plus the least. */
  doubt: number;
}

function playersOf({ count, records, active }: Field): Player[] {
  const { strengths, precision } = fitStrengths(count, records);
  const meetings = countMeetings(count, records);
  return active.map((bot, index) => {
    const all = covariancesOf(bot, active, precision);
    return {
      bot,
      index,
      strength: entry(strengths, bot),
      covariances: new Float64Array(active.map((other) => entry(all, other))),
      played: total(entry(meetings, bot)),
      met: entry(meetings, bot),
      doubt: 0,
    };
  });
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

/** The chance that two of `count` players are in the wrong order, and their part of the least doubt. */
function doubtBetween(a: Player, b: Player, count: number): number {
  if (a === b) return 0;
  const deviations = Math.abs(a.strength - b.strength) / Math.sqrt(gapVariance(a, b));
  // At this scale the logistic curve is within 0.01 of the normal one.
  return winChance(-1.7 * deviations) + LEAST_DOUBT / (count - 1);
}

/** Seats whoever is most in need, and then the rivals who have the most to tell about its place. */
function takeTable(players: readonly Player[], seats: number): Player[] {
  const own = entry(players, indexOfHighest(players.map(needOf)));
  const weights = new Float64Array(
    players.map((other) => doubtBetween(own, other, players.length) / gapVariance(own, other)),
  );
  const table = [own];
  while (table.length < seats) {
    const free = players.filter((player) => !table.includes(player));
    const rival =
      free.find(({ played }) => played === 0) ??
      entry(free, indexOfHighest(free.map((other) => worthOf(own, other, seats, weights))));
    for (const seated of table) book(players, seated, rival, seats);
    table.push(rival);
  }
  return table;
}

/** A bot that wins or loses everything stays unsure however much it plays, hence the cap. */
function needOf(player: Player): number {
  if (player.played === 0) return Number.POSITIVE_INFINITY;
  return player.doubt * Math.min(varianceOf(player), VARIANCE_CAP / player.played);
}

/**
 * The variance that matches against a rival would take from the gap between `own` and each player,
 * summed by `weights`. A rival often met is worth less, so that one bot's quirks don't decide a place.
 */
function worthOf(own: Player, rival: Player, matches: number, weights: Float64Array): number {
  const ownShift = varianceOf(own) - (rival.covariances[own.index] as number);
  let sum = 0;
  for (let index = 0; index < weights.length; index++) {
    const shift = (own.covariances[index] as number) - (rival.covariances[index] as number);
    sum += (weights[index] as number) * (ownShift - shift) ** 2;
  }
  const share = (own.met[rival.bot] as number) / (own.played + matches);
  return (sum * gainOf(own, rival, matches)) / (1 + share);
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
