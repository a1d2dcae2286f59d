import { desc, lt } from "drizzle-orm";
import type { Context, Store } from "../context";
import { existing, inTransaction } from "../database/database";
import { actions, type Ladder } from "../database/schema";
import { findPlayer, type PublicPlayer, toPublicPlayer, type User } from "./players";

interface Action {
  id: number;
  organiser: PublicPlayer;
  /** It follows the organiser's name, and the subject's name, if there is one, follows it. */
  text: string;
  subject: PublicPlayer | null;
  at: string;
}

const ACTIONS_SHOWN = 100;

/** Does an organiser's work and logs it in one transaction, so that the log can't miss any. */
export function act<Result>(
  { db, events }: Context,
  organiser: User,
  entry: { text: string; subjectId?: number },
  work: () => Result,
): Result {
  const result = inTransaction(db, () => {
    db.insert(actions)
      .values({ organiserId: organiser.id, ...entry })
      .run();
    return work();
  });
  events.emit("work");
  return result;
}

export function titleOf({ name, slug }: Pick<Ladder, "name" | "slug">): string {
  return name === null ? `the ${slug} ladder` : `“${name}”`;
}

export function listActions(store: Store, before?: number): Action[] {
  const named = (id: number): PublicPlayer => toPublicPlayer(existing(findPlayer(store, id)));
  return store.db
    .select()
    .from(actions)
    .where(before ? lt(actions.id, before) : undefined)
    .orderBy(desc(actions.id))
    .limit(ACTIONS_SHOWN)
    .all()
    .map(({ id, organiserId, text, subjectId, createdAt }) => ({
      id,
      organiser: named(organiserId),
      text,
      subject: subjectId ? named(subjectId) : null,
      at: createdAt.toISOString(),
    }));
}
