// Who sits where. A game may need more seats than a match has bots to judge, and fillers take them.
import { and, asc, eq, isNotNull } from "drizzle-orm";
import { at, type League, range, tableSizes } from "@/engine";
import { rivalSeats } from "@/ranking";
import type { GameStore, Store } from "../context";
import { players, type Submission, standings, submissions } from "../database/schema";
import { gameOf } from "../games/games";
import { ladderById } from "../games/ladders";
import { nearestBossId } from "../games/leagues";
import type { Seated } from "../matches/records";
import { submissionById } from "../submissions/records";

/** The ladder and the league whose rules a match is played by. */
export interface Venue {
  ladderId: number;
  league: League;
}

/** The game's own bots that know a league's rules, or failing those the nearest boss below. */
export function houseBotsAt(store: Store, { ladderId, league }: Venue): Submission[] {
  const isHere = and(
    eq(standings.ladderId, ladderId),
    eq(standings.league, league),
    eq(standings.edition, "live"),
    eq(standings.isCurrent, true),
    isNotNull(players.houseGame),
  );
  const here = store.db
    .select({ bot: submissions })
    .from(standings)
    .innerJoin(submissions, eq(submissions.id, standings.submissionId))
    .innerJoin(players, eq(players.id, submissions.playerId))
    .where(isHere)
    .orderBy(asc(submissions.id))
    .all();
  if (here.length > 0) return here.map(({ bot }) => bot);
  const bossId = nearestBossId(store, ladderId, league);
  return bossId ? [submissionById(store, bossId)] : [];
}

/**
 * Fills the empty seats with house bots, those not yet seated first, or else with copies of the bots
 * that are. No other player's bot is used: it could leave, or favour a friend.
 */
export function filled(store: Store, venue: Venue, bots: (Submission | undefined)[]): Seated[] {
  const seated = bots.filter((bot) => bot !== undefined);
  const isSeated = ({ id }: Submission): number => Number(seated.some((bot) => bot.id === id));
  const house = seated.length < bots.length ? houseBotsAt(store, venue) : [];
  const pool = house.length > 0 ? house.sort((a, b) => isSeated(a) - isSeated(b)) : seated;
  let taken = 0;
  return bots.map((bot) => ({ bot: bot ?? at(pool, taken++ % pool.length), isFiller: !bot }));
}

/** The nth match of two rivals, at the game's smallest table. Each pair of matches trades seats. */
export function rivalsLineup(
  store: GameStore,
  venue: Venue,
  rivals: [challenger: Submission, rival: Submission | undefined],
  nth: number,
): Seated[] {
  const size = at(tableSizes(gameOf(store, ladderById(store, venue.ladderId))), 0);
  const seats = rivalSeats(size, nth);
  return filled(
    store,
    venue,
    range(size).map((seat) => rivals[seats.indexOf(seat)]),
  );
}

export function soloLineup(bot: Submission): Seated[] {
  return [{ bot, isFiller: false }];
}
