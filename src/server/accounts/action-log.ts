import type { Context, Store } from "../context";
import { inTransaction } from "../database/database";
import { actions } from "../database/schema";
import type { User } from "./players";

export type LogEntry = Pick<
  typeof actions.$inferInsert,
  "text" | "subjectId" | "correctedLadderId"
>;

/** Does an organiser's work and logs it in one transaction, so that the log can't miss any. */
export function act<Result>(
  { db, events }: Context,
  organiser: User,
  entry: LogEntry,
  work: () => Result,
): Result {
  const result = inTransaction(db, () => {
    logAction({ db }, organiser, entry);
    return work();
  });
  events.emit("work");
  return result;
}

export function logAction({ db }: Store, organiser: User, entry: LogEntry): void {
  db.insert(actions)
    .values({ organiserId: organiser.id, ...entry })
    .run();
}
