import type { User } from "../accounts/players";
import type { Context, Store } from "../context";
import type { Contest, Plan } from "../database/schema";
import { contestBySlug } from "./contests";
import { placingsOf } from "./placings";
import { rankPlacings } from "./standings";
import { type Field, requestOnce } from "./verdicts";

export function startFinal(
  context: Context,
  organiser: User,
  slug: string,
  settings: Omit<Plan<"final">, "kind">,
): void {
  requestOnce(context, organiser, contestBySlug(context, slug), { kind: "final", ...settings });
}

/** Whole leagues from the top, until there are enough. All play by the highest one's rules. */
export function finalField(store: Store, contest: Contest, plan: Plan<"final">): Field {
  const able = placingsOf(store, contest).filter(
    ({ player, rating }) => player.state === "active" && rating !== null,
  );
  const ranked = rankPlacings(store, able);
  const lowest = ranked.slice(0, Math.max(plan.fewestFinalists, plan.prizePlaces)).at(-1)?.league;
  const field = ranked.slice(0, ranked.findLastIndex(({ league }) => league === lowest) + 1);
  return { entrants: field.map(({ submissionId }) => submissionId), league: field[0]?.league };
}
