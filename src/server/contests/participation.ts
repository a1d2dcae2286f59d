// Whether a player's bots play, as their account and their entry in a contest decide.

import { and, eq } from "drizzle-orm";
import { playerById, updatePlayer } from "../accounts/players";
import type { Context } from "../context";
import {
  type EntryStatus,
  matches,
  members,
  type Player,
  players,
  type Series,
  seats,
} from "../database/schema";
import { resumeBots, suspendBots } from "../ladder/suspension";
import { forfeitBy, IS_COUNTED, IS_UNPLAYED, ruleOnMatch } from "../matches/records";
import { standIn } from "../seating/reseating";
import { runningSeriesOn, stopSeries } from "../series/series";
import { findContest } from "./contests";
import { findMember, isBarred, removeMember, teammatesIn, updateMember } from "./members";

const ACCOUNT_REASONS = {
  active: null,
  disabled: "Its player's account is disabled.",
  deleted: "Its player has deleted their account.",
};

const TEAM_REASONS = {
  active: null,
  disabled: "Its team has no member who can play.",
  deleted: "Its team's last member has deleted their account.",
};

/** Takes an entrant's bots off a ladder and out of its series, or brings them back, as is now due. */
export function updateParticipation(context: Context, playerId: number, ladderId: number): void {
  const status = findMember(context, ladderId, playerId)?.status;
  const { state, isTeam } = playerById(context, playerId);
  const accountReason = (isTeam ? TEAM_REASONS : ACCOUNT_REASONS)[state];
  if (isBarred(status)) {
    suspendBots(context, playerId, ladderId, `An organiser has ${status} its player's entry.`);
  } else if (!accountReason) {
    resumeBots(context, playerId, ladderId);
  } else if (!findContest(context, ladderId)?.recordedAt) {
    // A contest that has ended keeps its boards, whatever becomes of an account.
    suspendBots(context, playerId, ladderId, accountReason);
  }
  for (const row of runningSeriesOn(context, ladderId)) settleAbsences(context, row);
}

/** Of its members' statuses, a team has the first in this order. */
const TEAM_STATUSES = ["competing", "out-of-competition", "withdrawn", "disqualified"] as const;

/** A team takes part as long as one of its members does. Call it whenever one of them changes. */
export function settleTeam(context: Context, teamId: number, ladderId: number): void {
  const all = teammatesIn(context, teamId);
  const status = TEAM_STATUSES.find((it) => all.some((member) => member.status === it));
  const canPlay = all.some(
    (member) => member.status === status && member.player.state === "active",
  );
  // Without a sandbox, only organisers' bots run.
  const isOrganiser = all.length > 0 && all.every(({ player }) => player.isOrganiser);
  const team = playerById(context, teamId);
  const livingState = canPlay ? "active" : "disabled";
  const state = team.state === "deleted" ? team.state : livingState;
  const hasSameStatus = status === findMember(context, ladderId, teamId)?.status;
  if (hasSameStatus && state === team.state && isOrganiser === team.isOrganiser) return;

  if (status) updateMember(context, ladderId, teamId, { status });
  else removeMember(context, ladderId, teamId);
  updatePlayer(context, teamId, { state, isOrganiser });
  updateParticipation(context, teamId, ladderId);
  for (const row of runningSeriesOn(context, ladderId)) {
    if (row.ownerId === teamId && !canPlay) stopSeries(context, row);
  }
}

/** A marking harms nobody, so a disabled player keeps their mark. */
function mustSitOut(
  kind: Series["kind"],
  state: Player["state"],
  status: EntryStatus | null,
): boolean {
  if (kind === "comparison") return false;
  if (status !== null && status !== "competing") return true;
  return kind === "marks" ? state === "deleted" : state !== "active";
}

/** An entrant who is absent forfeits the matches that a series has waiting for them. */
export function settleAbsences(context: Context, { id, kind, ladderId }: Series): void {
  const seated = context.db
    .select({ match: matches, seat: seats.seat, state: players.state, status: members.status })
    .from(matches)
    .innerJoin(seats, eq(seats.matchId, matches.id))
    .innerJoin(players, eq(players.id, seats.playerId))
    .leftJoin(members, and(eq(members.ladderId, ladderId), eq(members.playerId, players.id)))
    .where(and(eq(matches.seriesId, id), IS_UNPLAYED, IS_COUNTED))
    .all();
  const absences = seated.filter(({ state, status }) => mustSitOut(kind, state, status));
  const forfeited = new Set<number>();
  for (const { match, seat } of absences) {
    if (standIn(context, match, seat)) continue;
    const hasNoWinner = kind === "marks" || forfeited.has(match.id);
    ruleOnMatch(context, match, hasNoWinner ? "void" : forfeitBy(match, seat));
    forfeited.add(match.id);
  }
}
