// Whether a player's bots play, as their account and their entry in a contest decide.

import { and, eq } from "drizzle-orm";
import { act } from "../accounts/action-log";
import { playerById, type User, updatePlayer } from "../accounts/players";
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
import { Refusal } from "../refusal";
import { standIn } from "../seating/reseating";
import { runningSeriesOn } from "../series/series";
import { contestBySlug, correction, findContest } from "./contests";
import {
  findMember,
  isBarred,
  peopleOf,
  removeMember,
  requireMember,
  teammatesIn,
  updateMember,
} from "./members";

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
const TEAM_STATUSES = ["competing", "out-of-competition", "disqualified", "withdrawn"] as const;

/** A team takes part as long as one of its members does. Call it whenever one of them changes. */
export function settleTeam(context: Context, teamId: number, ladderId: number): void {
  const all = teammatesIn(context, teamId);
  const status = TEAM_STATUSES.find((it) => all.some((member) => member.status === it));
  const people = all.filter((member) => member.status === status).map(({ player }) => player);
  if (status) updateMember(context, ladderId, teamId, { status });
  else removeMember(context, ladderId, teamId);
  if (playerById(context, teamId).state !== "deleted") {
    updatePlayer(context, teamId, {
      state: people.some(({ state }) => state === "active") ? "active" : "disabled",
      // Without a sandbox, only organisers' bots run.
      isOrganiser: all.length > 0 && all.every(({ player }) => player.isOrganiser),
    });
  }
  updateParticipation(context, teamId, ladderId);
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

interface EntryChange {
  ladder: string;
  playerId: number;
  status: EntryStatus;
  /** For the log. */
  reason?: string;
}

const VERBS: Record<EntryStatus, string> = {
  competing: "put into competition in",
  "out-of-competition": "took out of competition in",
  withdrawn: "withdrew from",
  disqualified: "disqualified from",
};

/**
 * Any of these can be undone, except for the matches that were forfeited meanwhile. A team's status
 * is given to all its members.
 */
export function setEntryStatus(context: Context, organiser: User, change: EntryChange): void {
  const { playerId, status } = change;
  const contest = contestBySlug(context, change.ladder);
  const member = requireMember(context, contest, playerId);
  if (member.status === status) return;
  const reason = change.reason?.trim();
  if (status === "disqualified" && !reason) {
    throw new Refusal("invalid", "Give the reason for a disqualification. It goes into the log.");
  }
  const text = `${VERBS[status]} “${contest.name}”${reason ? ` (${reason})` : ""} the entry of`;
  act(context, organiser, correction(contest, text, playerId), () => {
    for (const { player, teamId } of peopleOf(context, member)) {
      updateMember(context, contest.ladderId, player.id, { status });
      updateParticipation(context, player.id, contest.ladderId);
      if (teamId) settleTeam(context, teamId, contest.ladderId);
    }
  });
}
