// What a final and a marking have in common: each waits for its contest's ladder to settle.

import { act } from "../accounts/action-log";
import type { User } from "../accounts/players";
import type { Context } from "../context";
import type { Contest, Plan, Series } from "../database/schema";
import { Refusal } from "../refusal";
import { insertSeries, seriesOn } from "../series/series";
import { phaseOf } from "./contests";

/** What a waiting series is given as it begins. */
export type Field = Pick<Series, "entrants"> & Partial<Pick<Series, "plan" | "league" | "seed">>;

export function queueVerdict(
  context: Context,
  organiser: User,
  { ladderId }: Contest,
  plan: Plan<"final" | "marks">,
): void {
  insertSeries(context, { ladderId, ownerId: organiser.id, league: "bronze", plan });
}

/** Each happens once, so that nobody can draw seeds again until they like the result. */
export function requestOnce(
  context: Context,
  organiser: User,
  contest: Contest,
  plan: Plan<"final" | "marks">,
): void {
  const what = plan.kind === "final" ? "the final" : "the marking";
  if (phaseOf(contest) !== "over") {
    throw new Refusal("conflict", `Start ${what} after the deadline.`);
  }
  if (seriesOn(context, contest.ladderId, plan.kind).length > 0) {
    throw new Refusal("conflict", `You have started ${what} already.`);
  }
  act(context, organiser, { text: `started ${what} of “${contest.name}”` }, () =>
    queueVerdict(context, organiser, contest, plan),
  );
}
