import { tableSizes } from "@/engine";
import type { User } from "../accounts/players";
import type { Context, Store } from "../context";
import type { Contest, Plan } from "../database/schema";
import { gameOf } from "../games/games";
import { ladderById } from "../games/ladders";
import { Refusal } from "../refusal";
import { contestBySlug } from "./contests";
import { placingsOf } from "./placings";
import { rankPlacings } from "./standings";
import { type Field, requestOnce } from "./verdicts";

export function startFinal(
  context: Context,
  organiser: User,
  slug: string,
  settings: Omit<Plan<"final">, "kind" | "tableSizes">,
): void {
  const contest = contestBySlug(context, slug);
  const sizes = tableSizes(gameOf(context, ladderById(context, contest.ladderId)));
  if (sizes.length === 0) {
    throw new Refusal(
      "invalid",
      "A puzzle needs no final: every bot has played the same hidden seeds.",
    );
  }
  const tables = sizes.some((size) => size > 2) && { tableSizes: sizes };
  requestOnce(context, organiser, contest, { kind: "final", ...settings, ...tables });
}

/** Whole leagues from the top, until there are enough. All play by the highest one's rules. */
export function finalField(store: Store, contest: Contest, plan: Plan<"final">): Field {
  const able = placingsOf(store, contest).filter(
    ({ player, rating }) => player.state === "active" && rating !== null,
  );
  const ranked = rankPlacings(store, ladderById(store, contest.ladderId), able);
  const lowest = ranked.slice(0, Math.max(plan.fewestFinalists, plan.prizePlaces)).at(-1)?.league;
  const field = ranked.slice(0, ranked.findLastIndex(({ league }) => league === lowest) + 1);
  return { entrants: field.map(({ submissionId }) => submissionId), league: field[0]?.league };
}
