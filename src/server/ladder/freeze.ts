// A freeze copies a ladder's standings into a second edition. Who is shown which is decided in
// queries/visibility.ts.

import { and, eq, getTableColumns, sql } from "drizzle-orm";
import type { League } from "@/engine";
import type { Store } from "../context";
import {
  type Edition,
  entries,
  type Ladder,
  matches,
  type Stage,
  type Submission,
  standings,
  submissions,
} from "../database/schema";
import { updateLadder } from "../games/ladders";
import type { Entry } from "../submissions/records";

export function isFrozen({ frozenAt }: Ladder): boolean {
  return frozenAt !== null;
}

/** The columns in which an edition has an entry's active bot, and that bot's league. */
export const EDITION_COLUMNS = {
  live: { activeId: entries.activeId, league: submissions.league },
  frozen: { activeId: entries.frozenActiveId, league: submissions.frozenLeague },
};

export function activeIdIn(edition: Edition, entry: Entry): number | null {
  return edition === "frozen" ? entry.frozenActiveId : entry.activeId;
}

export function leagueIn(edition: Edition, { league, frozenLeague }: Submission): League {
  return edition === "frozen" ? (frozenLeague ?? league) : league;
}

export function stageIn(
  edition: Edition,
  { stage, frozenStage }: Pick<Submission, "stage" | "frozenStage">,
): Stage {
  return edition === "frozen" ? (frozenStage ?? "queued") : stage;
}

export function freeze(store: Store, ladderId: number): void {
  const { db } = store;
  updateLadder(store, ladderId, { frozenAt: new Date() });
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
export function unfreeze(store: Store, ladderId: number): void {
  const { db } = store;
  updateLadder(store, ladderId, { frozenAt: null });
  db.delete(standings)
    .where(and(eq(standings.ladderId, ladderId), eq(standings.edition, "frozen")))
    .run();
  db.update(matches)
    .set({ isSealed: false })
    .where(and(eq(matches.ladderId, ladderId), eq(matches.isSealed, true)))
    .run();
}
