// Where a contest's members stand on its ladder: as it moves, and as it was recorded at the end.

import { and, asc, eq, isNull, ne, notExists, sql } from "drizzle-orm";
import type { League } from "@/engine";
import type { Store } from "../context";
import {
  type Contest,
  type Edition,
  entries,
  members,
  placings,
  players,
  series,
  standings,
  submissions,
} from "../database/schema";
import { EDITION_COLUMNS } from "../ladder/freeze";
import { updateContest } from "./contests";
import { MEMBER_COLUMNS, type Member } from "./members";

export interface Placing extends Member {
  /** Null, with the league, for a member who has no working bot. */
  submissionId: number | null;
  league: League | null;
  /** Null for a bot that rests. */
  rating: number | null;
  /** Whether they are off the ladder for now, as a disabled player is. */
  isAbsent: boolean;
}

/** By name, as the ladder has them in one of its editions. */
export function currentPlacings({ db }: Store, ladderId: number, edition: Edition): Placing[] {
  const { activeId, league } = EDITION_COLUMNS[edition];
  const isItsStanding = and(
    eq(standings.submissionId, submissions.id),
    eq(standings.league, league),
    eq(standings.edition, edition),
  );
  const bot = { submissionId: submissions.id, league, rating: standings.rating };
  return db
    .select({ ...MEMBER_COLUMNS, ...bot, isOnBoard: standings.isCurrent })
    .from(members)
    .innerJoin(players, eq(players.id, members.playerId))
    .leftJoin(entries, and(eq(entries.playerId, players.id), eq(entries.ladderId, ladderId)))
    .leftJoin(submissions, eq(submissions.id, activeId))
    .leftJoin(standings, isItsStanding)
    .where(eq(members.ladderId, ladderId))
    .orderBy(asc(players.nameKey))
    .all()
    .map(({ isOnBoard, ...placing }) => ({
      ...placing,
      isAbsent: edition === "frozen" ? !isOnBoard : placing.player.state !== "active",
    }));
}

/** Anyone who was enrolled after the record was made comes last, with no bot. */
function recordedPlacings({ db }: Store, ladderId: number): Placing[] {
  const { submissionId, league, rating, isAbsent } = placings;
  return db
    .select({ ...MEMBER_COLUMNS, submissionId, league, rating, isAbsent })
    .from(members)
    .innerJoin(players, eq(players.id, members.playerId))
    .leftJoin(placings, and(eq(placings.ladderId, ladderId), eq(placings.playerId, players.id)))
    .where(eq(members.ladderId, ladderId))
    .orderBy(isNull(placings.id), asc(placings.id), asc(players.id))
    .all()
    .map((placing) => ({ ...placing, isAbsent: placing.isAbsent ?? false }));
}

/** The record, or until there is one, the ladder as it is now. */
export function placingsOf(store: Store, { ladderId, recordedAt }: Contest): Placing[] {
  return recordedAt ? recordedPlacings(store, ladderId) : currentPlacings(store, ladderId, "live");
}

/** Only an absent member's placing is ever written again: they get one if they return in time. */
export function recordPlacings(store: Store, { ladderId, recordedAt }: Contest): void {
  for (const placing of currentPlacings(store, ladderId, "live")) {
    const { player, submissionId, league, rating, isAbsent } = placing;
    const set = { submissionId, league, rating, isAbsent };
    store.db
      .insert(placings)
      .values({ ladderId, playerId: player.id, ...set })
      .onConflictDoUpdate({
        target: [placings.ladderId, placings.playerId],
        set,
        setWhere: isAbsent ? sql`false` : eq(placings.isAbsent, true),
      })
      .run();
  }
  if (!recordedAt) updateContest(store, ladderId, { recordedAt: new Date() });
}

/** The placings of members who have been enabled again, while no final has fixed its field. */
export function returningPlacings({ db }: Store): { ladderId: number; playerId: number }[] {
  const begunFinal = db
    .select()
    .from(series)
    .where(
      and(
        eq(series.ladderId, placings.ladderId),
        eq(series.kind, "final"),
        ne(series.status, "waiting"),
      ),
    );
  return db
    .select({ ladderId: placings.ladderId, playerId: placings.playerId })
    .from(placings)
    .innerJoin(players, eq(players.id, placings.playerId))
    .where(and(sql`${placings.isAbsent}`, eq(players.state, "active"), notExists(begunFinal)))
    .all();
}
