import { and, eq, getTableColumns, sql } from "drizzle-orm";
import { act, titleOf } from "../accounts/action-log";
import type { User } from "../accounts/players";
import { contestBySlug } from "../contests/members";
import type { Context, Store } from "../context";
import { entries, matches, standings, submissions } from "../database/schema";
import { updateLadder } from "../games/ladders";
import { Refusal } from "../refusal";

/** Freezes the public board, or shows all that has happened since it was frozen. */
export function setFrozen(
  context: Context,
  organiser: User,
  slug: string,
  isFrozen: boolean,
): void {
  const ladder = contestBySlug(context, slug);
  if (isFrozen === (ladder.frozenAt !== null)) {
    throw new Refusal("conflict", `This board is ${isFrozen ? "frozen already" : "not frozen"}.`);
  }
  const text = `${isFrozen ? "froze" : "unfroze"} the board of ${titleOf(ladder)}`;
  act(context, organiser, { text }, () => {
    updateLadder(context, ladder.id, { frozenAt: isFrozen ? new Date() : null });
    (isFrozen ? takeSnapshot : dropSnapshot)(context, ladder.id);
  });
}

function takeSnapshot({ db }: Store, ladderId: number): void {
  const copy = { ...getTableColumns(standings), edition: sql`'frozen'`.as("edition") };
  db.insert(standings)
    .select(db.select(copy).from(standings).where(eq(standings.ladderId, ladderId)))
    .run();
  db.update(submissions)
    .set({ frozenLeague: submissions.league, frozenStage: submissions.stage })
    .where(eq(submissions.ladderId, ladderId))
    .run();
  db.update(entries)
    .set({ frozenActiveId: entries.activeId })
    .where(eq(entries.ladderId, ladderId))
    .run();
}

/** The frozen columns of submissions and entries stay: nothing reads them until they are set anew. */
function dropSnapshot({ db }: Store, ladderId: number): void {
  db.delete(standings)
    .where(and(eq(standings.ladderId, ladderId), eq(standings.edition, "frozen")))
    .run();
  db.update(matches)
    .set({ isSealed: false })
    .where(and(eq(matches.ladderId, ladderId), eq(matches.isSealed, true)))
    .run();
}
