// What happens to ladders and contests as time passes. Each of these may be called at any time.

import { and, eq, getTableColumns, inArray, isNull, lt, lte, or } from "drizzle-orm";
import { compareLeagues, secureSeed } from "@/engine";
import type { Context, Store } from "../context";
import { existing, inTransaction } from "../database/database";
import {
  type Contest,
  contests,
  ladderLeagues,
  type SeriesPlan,
  series,
  submissions,
} from "../database/schema";
import { openLeague } from "../ladder/opening";
import { endSeries, updateSeries } from "../series/series";
import { BUSY_STAGES } from "../submissions/records";
import { findContest } from "./contests";
import { finalField } from "./final";
import { markingField } from "./marking";
import { recordPlacings, returningPlacings } from "./placings";
import type { Field } from "./verdicts";

/** A league that is due after its contest's deadline stays closed, unless the deadline moves past it. */
export function openDueLeagues(context: Context): void {
  const isInTime = or(isNull(contests.endsAt), lt(ladderLeagues.opensAt, contests.endsAt));
  const due = context.db
    .select(getTableColumns(ladderLeagues))
    .from(ladderLeagues)
    .leftJoin(contests, eq(contests.ladderId, ladderLeagues.ladderId))
    .where(and(eq(ladderLeagues.isOpen, false), lte(ladderLeagues.opensAt, new Date()), isInTime))
    .all()
    .sort((a, b) => compareLeagues(a.league, b.league));
  if (due.length === 0) return;
  inTransaction(context.db, () => {
    for (const league of due) openLeague(context, league);
  });
  context.events.emit("work");
}

/** The contests past their deadline that have standings to record, or a final or marking to begin. */
export function contestsToClose(store: Store): Contest[] {
  const { db } = store;
  const waiting = db
    .select({ id: series.ladderId })
    .from(series)
    .where(eq(series.status, "waiting"));
  const returning = returningPlacings(store).map(({ ladderId }) => ladderId);
  const hasWork = or(
    isNull(contests.recordedAt),
    inArray(contests.ladderId, waiting),
    inArray(contests.ladderId, returning),
  );
  return db
    .select()
    .from(contests)
    .where(and(lte(contests.endsAt, new Date()), hasWork))
    .all();
}

/** A bot that was accepted before the deadline counts, so this waits until the last one is ranked. */
export function closeContest(context: Context, { ladderId }: Contest): void {
  if (!hasSettled(context, ladderId)) return;
  const current = (): Contest => existing(findContest(context, ladderId));
  inTransaction(context.db, () => {
    recordPlacings(context, current());
    const isWaiting = and(eq(series.ladderId, ladderId), eq(series.status, "waiting"));
    for (const { id, plan } of context.db.select().from(series).where(isWaiting).all()) {
      const field = fieldOf(context, current(), plan);
      updateSeries(context, id, { status: "running", seed: secureSeed(), ...field });
      if (field.entrants.length === 0) endSeries(context, id);
      else context.events.emit("series", id);
    }
  });
}

function hasSettled({ db }: Store, ladderId: number): boolean {
  const isBusy = and(eq(submissions.ladderId, ladderId), inArray(submissions.stage, BUSY_STAGES));
  return !db.select().from(submissions).where(isBusy).get();
}

function fieldOf(context: Context, contest: Contest, plan: SeriesPlan): Field {
  if (plan.kind === "marks") return markingField(context, contest, plan);
  if (plan.kind === "final") return finalField(context, contest, plan);
  throw new Error(`A ${plan.kind} never waits for its entrants`);
}
