// Where a contest's entrants stand on its ladder: as it moves, and as it was recorded at the end.

import {
  and,
  asc,
  eq,
  isNotNull,
  isNull,
  ne,
  notExists,
  notInArray,
  or,
  type SQL,
} from "drizzle-orm";
import type { League } from "@/engine";
import type { Store } from "../context";
import {
  type Absence,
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
import { BARRED_STATUSES, isBarred, MEMBER_COLUMNS, type Member } from "./members";

export interface Placing extends Member {
  /** Null, with the league, for a member who has no working bot. */
  submissionId: number | null;
  league: League | null;
  /** Null for a bot that rests. */
  rating: number | null;
  absence: Absence | null;
}

const NO_BOT = { submissionId: null, league: null, rating: null };

function isEntrantIn(ladderId: number): SQL | undefined {
  return and(eq(members.ladderId, ladderId), isNull(members.teamId));
}

/** A deleted account is never absent: it is still a member only if it took part to the end. */
function absenceOf({ player, status }: Member): Absence | null {
  if (player.state === "disabled") return "disabled";
  return isBarred(status) ? "barred" : null;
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
    .where(isEntrantIn(ladderId))
    .orderBy(asc(players.nameKey))
    .all()
    .map(({ isOnBoard, ...placing }) =>
      edition === "live"
        ? { ...placing, absence: absenceOf(placing) }
        : { ...placing, ...(!isOnBoard && NO_BOT), absence: null },
    );
}

/** Anyone who was enrolled after the record was made comes last, with no bot. */
function recordedPlacings({ db }: Store, ladderId: number): Placing[] {
  const { submissionId, league, rating, absence } = placings;
  return db
    .select({ ...MEMBER_COLUMNS, submissionId, league, rating, absence })
    .from(members)
    .innerJoin(players, eq(players.id, members.playerId))
    .leftJoin(placings, and(eq(placings.ladderId, ladderId), eq(placings.playerId, players.id)))
    .where(isEntrantIn(ladderId))
    .orderBy(isNull(placings.id), asc(placings.id), asc(players.id))
    .all();
}

/** The record, or until there is one, the ladder as it is now. */
export function placingsOf(store: Store, { ladderId, recordedAt }: Contest): Placing[] {
  return recordedAt ? recordedPlacings(store, ladderId) : currentPlacings(store, ladderId, "live");
}

/** Stores the standings. Of those stored already, only the returning members' are written again. */
export function recordPlacings(store: Store, { ladderId, recordedAt }: Contest): void {
  const back = returningPlacings(store).filter((placing) => placing.ladderId === ladderId);
  for (const placing of currentPlacings(store, ladderId, "live")) {
    const { player, submissionId, league, rating, absence } = placing;
    if (recordedAt && !back.some(({ playerId }) => playerId === player.id)) continue;
    const set = { submissionId, league, rating, absence };
    store.db
      .insert(placings)
      .values({ ladderId, playerId: player.id, ...set })
      .onConflictDoUpdate({ target: [placings.ladderId, placings.playerId], set })
      .run();
  }
  if (!recordedAt) updateContest(store, ladderId, { recordedAt: new Date() });
}

/**
 * The absent members who may play again. Putting an entry back always gives it a place, while
 * enabling an account does so only until the final has begun.
 */
export function returningPlacings({ db }: Store): { ladderId: number; playerId: number }[] {
  const { ladderId, playerId, absence } = placings;
  const hasBegun = and(eq(series.kind, "final"), ne(series.status, "waiting"));
  const begunFinal = db
    .select()
    .from(series)
    .where(and(eq(series.ladderId, ladderId), hasBegun));
  const mayPlay = and(eq(players.state, "active"), notInArray(members.status, BARRED_STATUSES));
  return db
    .select({ ladderId, playerId })
    .from(placings)
    .innerJoin(players, eq(players.id, playerId))
    .innerJoin(members, and(eq(members.ladderId, ladderId), eq(members.playerId, playerId)))
    .where(and(isNotNull(absence), mayPlay, or(eq(absence, "barred"), notExists(begunFinal))))
    .all();
}
