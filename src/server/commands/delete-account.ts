import { eq, or } from "drizzle-orm";
import { type Credentials, confirmPassword } from "../accounts/accounts";
import { eraseIdentities } from "../accounts/identities";
import { organiserIds, playerById, type User, updatePlayer } from "../accounts/players";
import { DELETED_NAME } from "../accounts/reserved-names";
import { revokeAllTokens } from "../accounts/tokens";
import { phaseOf } from "../contests/contests";
import { contestsOf, forgetMember, requireMember } from "../contests/members";
import { leaveTeam } from "../contests/team-moves";
import { dropFoundersName, emptiedTeamsOf, ownersOfTeam } from "../contests/teams";
import type { Context, Store } from "../context";
import { inTransaction } from "../database/database";
import { invitations, submissions, tests } from "../database/schema";
import { emptyWriteAheadLog } from "../database/write-ahead-log";
import { teamIdsOf } from "../entrants";
import { eraseStderrOf } from "../matches/replays";
import { Refusal } from "../refusal";
import { NO_BUILD_WORDS } from "../submissions/build-words";
import { NO_LABEL } from "../submissions/label";
import { shredDiscarded } from "../submissions/shredding";
import { dropUnusedSources, storeStandIn } from "../submissions/sources";
import { setAccountState } from "./people";

/**
 * Erases the name, credentials, sources, versions' labels and stderr. Matches and results stay:
 * they are others' too. So does a team's work, while another member is left.
 */
export async function deleteAccount(
  context: Context,
  { id }: User,
  confirmation: Omit<Credentials, "name">,
): Promise<void> {
  await confirmPassword(context, id, confirmation);
  inTransaction(context.db, () => {
    const organisers = organiserIds(context);
    if (organisers.length === 1 && organisers.includes(id)) {
      throw new Refusal("conflict", "You are the only organiser. Make someone else one first.");
    }
    partFromTeams(context, id);
    eraseEntrant(context, id);
    revokeAllTokens(context, id);
    eraseIdentities(context, id);
  });
  context.events.emit("work");
  await shredDiscarded(context);
  await Promise.all([emptyWriteAheadLog(context.db), context.eraseBuilds()]);
}

function eraseEntrant(context: Context, id: number): void {
  setAccountState(context, id, "deleted");
  // No name has a key that starts with a space, so this one is never in a newcomer's way.
  const nameless = { name: DELETED_NAME, nameKey: ` ${id}` };
  updatePlayer(context, id, { ...nameless, passwordHash: null, isOrganiser: false });
  forgetMember(context, id);
  context.db
    .delete(invitations)
    .where(or(eq(invitations.teamId, id), eq(invitations.playerId, id)))
    .run();
  eraseSources(context, id);
  eraseStderrOf(context, id);
}

/** A team ends with the last of its owners. In a contest that is over, they keep their row in its marks. */
function partFromTeams(context: Context, id: number): void {
  const person = playerById(context, id);
  const isGone = (owner: number): boolean =>
    owner === id || playerById(context, owner).state === "deleted";
  for (const teamId of [...teamIdsOf(context, person), ...emptiedTeamsOf(context, id)]) {
    if (ownersOfTeam(context, teamId).every(isGone)) eraseEntrant(context, teamId);
    else dropFoundersName(context, teamId, person);
  }
  for (const contest of contestsOf(context, id)) {
    if (phaseOf(contest) !== "over")
      leaveTeam(context, contest, requireMember(context, contest, id));
  }
}

function eraseSources(store: Store, playerId: number): void {
  const { db } = store;
  const isTheirs = eq(submissions.playerId, playerId);
  const bots = db.select().from(submissions).where(isTheirs).all();
  const drafts = db.delete(tests).where(eq(tests.playerId, playerId)).returning().all();
  for (const { id, sourceHash } of bots) {
    const erased = storeStandIn(store, sourceHash, "deleted");
    db.update(submissions)
      .set({ sourceHash: erased, ...NO_BUILD_WORDS, ...NO_LABEL })
      .where(eq(submissions.id, id))
      .run();
  }
  dropUnusedSources(store, [...bots, ...drafts]);
}
