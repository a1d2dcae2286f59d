import { act } from "../accounts/action-log";
import type { User } from "../accounts/players";
import type { Context } from "../context";
import type { EntryStatus } from "../database/schema";
import { Refusal } from "../refusal";
import { contestBySlug, correction, phaseOf } from "./contests";
import { isBarred, peopleOf, requireMember, updateMember } from "./members";
import { settleTeam, updateParticipation } from "./participation";
import { leaveTeam } from "./team-moves";
import { isAlone } from "./teams";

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
 * goes to its members, but for one who has been given another.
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
  const people = peopleOf(context, member).filter((person) => person.status === member.status);
  act(context, organiser, correction(contest, text, playerId), () => {
    for (const { player, teamId } of people) {
      updateMember(context, contest.ladderId, player.id, { status });
      updateParticipation(context, player.id, contest.ladderId);
      if (teamId) settleTeam(context, teamId, contest.ladderId);
    }
    // Or they would fill a seat, and read all that the team sends later.
    if (isBarred(status) && phaseOf(contest) !== "over" && !isAlone(context, member))
      leaveTeam(context, contest, member);
  });
}
