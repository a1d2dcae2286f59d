import { asc } from "drizzle-orm";
import { act, titleOf } from "../accounts/action-log";
import type { User } from "../accounts/players";
import type { Context, Store } from "../context";
import { ladders } from "../database/schema";
import { ladderBySlug, updateLadder } from "../games/ladders";
import { requeueFailures } from "../scheduler/failures";

interface LadderRow {
  ladder: string;
  game: string;
  contest: string | null;
  isPaused: boolean;
}

export function listLadders({ db }: Store): LadderRow[] {
  const all = db.select().from(ladders).orderBy(asc(ladders.id)).all();
  return all.map(({ slug, game, name, isPaused }) => ({
    ladder: slug,
    game,
    contest: name,
    isPaused,
  }));
}

/** A paused ladder still accepts bots. Jobs that workers have are finished, and no more are begun. */
export function setPaused(
  context: Context,
  organiser: User,
  slug: string,
  isPaused: boolean,
): void {
  const ladder = ladderBySlug(context, slug);
  const text = `${isPaused ? "paused" : "resumed"} ${titleOf(ladder)}`;
  act(context, organiser, { text }, () => updateLadder(context, ladder.id, { isPaused }));
}

export function retryFailures(context: Context, organiser: User): number {
  return act(context, organiser, { text: "retried the failed jobs" }, () =>
    requeueFailures(context),
  );
}
