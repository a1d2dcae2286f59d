import { eq } from "drizzle-orm";
import { act } from "../accounts/action-log";
import type { User } from "../accounts/players";
import type { Context } from "../context";
import { type Contest, placings } from "../database/schema";
import { Refusal } from "../refusal";
import { contestBySlug, correction, finalOf, markingsOf, phaseOf, updateContest } from "./contests";
import { membersOf } from "./members";
import { updateParticipation } from "./participation";
import { requireSaneEnd } from "./setup";
import { leaveTeam } from "./team-moves";

/** Moves the deadline, even one that has passed, until a final or marks depend on it. */
export function moveDeadline(context: Context, organiser: User, slug: string, endsAt: Date): void {
  const contest = contestBySlug(context, slug);
  requireSaneEnd(contest.startsAt, endsAt);
  if (endsAt.getTime() === contest.endsAt.getTime()) return;
  const text = `moved the deadline of “${contest.name}” to ${endsAt.toISOString()}`;
  act(context, organiser, correction(contest, text), () => {
    reopen(context, contest);
    updateContest(context, contest.ladderId, { endsAt, isArchived: false });
    // An account that was deleted after the old deadline kept its seat, for the marks.
    for (const member of membersOf(context, contest.ladderId)) {
      if (member.player.state === "deleted") leaveTeam(context, contest, member);
    }
  });
}

export function endNow(context: Context, organiser: User, slug: string): void {
  const contest = contestBySlug(context, slug);
  if (phaseOf(contest) === "over") throw new Refusal("conflict", "This contest has ended already.");
  const now = new Date();
  const startsAt = contest.startsAt < now ? contest.startsAt : now;
  act(context, organiser, { text: `ended “${contest.name}” early` }, () =>
    updateContest(context, contest.ladderId, { startsAt, endsAt: now }),
  );
}

/** Lets a contest's standings move again. They are recorded anew once it is over and has settled. */
export function reopen(context: Context, { ladderId, recordedAt }: Contest): void {
  if (finalOf(context, ladderId) || markingsOf(context, ladderId).length > 0) {
    throw new Refusal(
      "conflict",
      "It is too late for that: the final or the marking has been started.",
    );
  }
  if (!recordedAt) return;
  context.db.delete(placings).where(eq(placings.ladderId, ladderId)).run();
  updateContest(context, ladderId, { recordedAt: null });
  for (const { player } of membersOf(context, ladderId)) {
    updateParticipation(context, player.id, ladderId);
  }
}
