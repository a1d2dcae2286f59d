import { and, eq } from "drizzle-orm";
import { compareLeagues, type Gate, isAbove, type League } from "@/engine";
import type { GameStore, Store } from "../context";
import { existing } from "../database/database";
import { lookup } from "../database/prepared";
import { type Ladder, ladderLeagues } from "../database/schema";
import { gameOf } from "./games";

export type LadderLeague = typeof ladderLeagues.$inferSelect;

const selectLeagues = lookup(ladderLeagues, "ladderId");

/** From the lowest to the highest, with those that have yet to open. */
export function leaguesOf(store: Store, ladderId: number): LadderLeague[] {
  return selectLeagues(store)
    .all({ ladderId })
    .sort((a, b) => compareLeagues(a.league, b.league));
}

export function lowestLeagueOf(store: Store, ladderId: number): League {
  return existing(leaguesOf(store, ladderId)[0]).league;
}

export function findLeague(
  store: Store,
  ladderId: number,
  league?: League,
): LadderLeague | undefined {
  return leaguesOf(store, ladderId).find((other) => other.league === league);
}

export function updateLeague(
  { db }: Store,
  { ladderId, league }: Pick<LadderLeague, "ladderId" | "league">,
  change: Partial<LadderLeague>,
): void {
  const isLeague = and(eq(ladderLeagues.ladderId, ladderId), eq(ladderLeagues.league, league));
  db.update(ladderLeagues).set(change).where(isLeague).run();
}

export type LadderGate = { leadsTo: LadderLeague } & (
  | { kind: "duel"; bossId: number }
  | (Extract<Gate, { kind: "trial" }> & { bossId?: undefined })
);

/** The way up from a league of this ladder. The top league has none. */
export function gateOf(context: GameStore, ladder: Ladder, league: League): LadderGate | undefined {
  const leadsTo = leaguesOf(context, ladder.id).find((other) => isAbove(other.league, league));
  if (!leadsTo) return undefined;
  const bossId = findLeague(context, ladder.id, league)?.bossId;
  if (bossId) return { kind: "duel", bossId, leadsTo };
  const gate = gameOf(context, ladder).leagues[league]?.gate;
  return gate?.kind === "trial" ? { ...gate, leadsTo } : undefined;
}

/** The league's boss, or else the nearest one below. */
export function nearestBossId(store: Store, ladderId: number, league: League): number | undefined {
  const isAtOrBelow = (other: LadderLeague): boolean => !isAbove(other.league, league);
  return leaguesOf(store, ladderId)
    .filter(isAtOrBelow)
    .flatMap(({ bossId }) => bossId ?? [])
    .at(-1);
}
