import { eq } from "drizzle-orm";
import { type Credentials, confirmPassword } from "../accounts/accounts";
import { eraseIdentities } from "../accounts/identities";
import { organiserIds, type User, updatePlayer } from "../accounts/players";
import { DELETED_NAME } from "../accounts/reserved-names";
import { revokeAllTokens } from "../accounts/tokens";
import { forgetMember } from "../contests/members";
import type { Context, Store } from "../context";
import { inTransaction } from "../database/database";
import { submissions, tests } from "../database/schema";
import { emptyWriteAheadLog } from "../database/write-ahead-log";
import { eraseStderrOf } from "../matches/replays";
import { Refusal } from "../refusal";
import { NO_BUILD_WORDS } from "../submissions/build-words";
import { NO_LABEL } from "../submissions/label";
import { shredDiscarded } from "../submissions/shredding";
import { dropUnusedSources, storeStandIn } from "../submissions/sources";
import { setAccountState } from "./people";

/**
 * Erases the name, credentials, sources, versions' labels and stderr. Matches and results stay:
 * they are others' too.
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
    setAccountState(context, id, "deleted");
    // No name has a key that starts with a space, so this one is never in a newcomer's way.
    const nameless = { name: DELETED_NAME, nameKey: ` ${id}` };
    updatePlayer(context, id, { ...nameless, passwordHash: null, isOrganiser: false });
    revokeAllTokens(context, id);
    eraseIdentities(context, id);
    forgetMember(context, id);
    eraseSources(context, id);
    eraseStderrOf(context, id);
  });
  context.events.emit("work");
  await shredDiscarded(context);
  await Promise.all([emptyWriteAheadLog(context.db), context.eraseBuilds()]);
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
