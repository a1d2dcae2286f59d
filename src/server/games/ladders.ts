import { and, eq } from "drizzle-orm";
import {
  type Game,
  type Gate,
  isAbove,
  LEAGUES,
  type League,
  leagueAbove,
  leagueRules,
  quote,
  unknownChoice,
} from "@/engine";
import type { Context, Store } from "../context";
import { existing } from "../database/database";
import { placeholder, prepared } from "../database/prepared";
import { type Ladder, ladderLeagues, ladders } from "../database/schema";
import { Refusal } from "../refusal";

/** Means the game's standing ladder, unless `ladder` names another. */
export interface LadderAddress {
  game: string;
  ladder?: string;
}

export function gameById({ games }: Context, id: string): Game {
  const game = games.find((candidate) => candidate.id === id);
  if (game) return game;
  const ids = games.map((known) => known.id);
  throw new Refusal("not-found", unknownChoice("game", id, ids));
}

export function findLadder(context: Context, address: LadderAddress): Ladder {
  const game = gameById(context, address.game);
  const slug = address.ladder ?? game.id;
  const isWanted = and(eq(ladders.slug, slug), eq(ladders.game, game.id));
  const ladder = context.db.select().from(ladders).where(isWanted).get();
  if (!ladder) throw new Refusal("not-found", `${game.name} has no ladder ${quote(slug)}.`);
  return ladder;
}

const selectLadder = prepared(({ db }) =>
  db
    .select()
    .from(ladders)
    .where(eq(ladders.id, placeholder("id")))
    .prepare(),
);

export function ladderById(store: Store, id: number): Ladder {
  return existing(selectLadder(store).get({ id }));
}

export function ladderBySlug({ db }: Store, slug: string): Ladder {
  const ladder = db.select().from(ladders).where(eq(ladders.slug, slug)).get();
  if (!ladder) throw new Refusal("not-found", `There is no ladder or contest ${quote(slug)}.`);
  return ladder;
}

export function updateLadder({ db }: Store, id: number, change: Partial<Ladder>): void {
  db.update(ladders).set(change).where(eq(ladders.id, id)).run();
}

export type LadderLeague = typeof ladderLeagues.$inferSelect;

const selectLeagues = prepared(({ db }) =>
  db
    .select()
    .from(ladderLeagues)
    .where(eq(ladderLeagues.ladderId, placeholder("ladderId")))
    .prepare(),
);

/** From the lowest to the highest, with those that have yet to open. */
export function leaguesOf(store: Store, ladderId: number): LadderLeague[] {
  return selectLeagues(store)
    .all({ ladderId })
    .sort((a, b) => LEAGUES.indexOf(a.league) - LEAGUES.indexOf(b.league));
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
  | Extract<Gate, { kind: "trial" }>
);

/** The way up from a league of this ladder. The top league has none. */
export function gateOf(context: Context, ladder: Ladder, league: League): LadderGate | undefined {
  const leadsTo = findLeague(context, ladder.id, leagueAbove(league));
  if (!leadsTo) return undefined;
  const bossId = findLeague(context, ladder.id, league)?.bossId;
  if (bossId) return { kind: "duel", bossId, leadsTo };
  const { gate } = leagueRules(gameById(context, ladder.game), league);
  return gate.kind === "trial" ? { ...gate, leadsTo } : undefined;
}

/** The league's boss, or else the nearest one below. With neither, the game is one to play solo. */
export function nearestBossId(store: Store, ladderId: number, league: League): number | undefined {
  const isAtOrBelow = (other: LadderLeague): boolean => !isAbove(other.league, league);
  return leaguesOf(store, ladderId)
    .filter(isAtOrBelow)
    .flatMap(({ bossId }) => bossId ?? [])
    .at(-1);
}
