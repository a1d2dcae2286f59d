import { and, eq } from "drizzle-orm";
import {
  type Game,
  type Gate,
  LEAGUES,
  type League,
  leagueAbove,
  leagueRules,
  quote,
  unknownChoice,
} from "@/engine";
import type { Context, Store } from "../context";
import { existing } from "../database/database";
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

export function ladderById({ db }: Store, id: number): Ladder {
  return existing(db.select().from(ladders).where(eq(ladders.id, id)).get());
}

export type OpenLeague = typeof ladderLeagues.$inferSelect;

/** From the lowest to the highest. */
export function openLeagues({ db }: Store, ladderId: number): OpenLeague[] {
  return db
    .select()
    .from(ladderLeagues)
    .where(eq(ladderLeagues.ladderId, ladderId))
    .all()
    .sort((a, b) => LEAGUES.indexOf(a.league) - LEAGUES.indexOf(b.league));
}

export type LadderGate = { leadsTo: League } & (
  | { kind: "duel"; bossId: number }
  | Extract<Gate, { kind: "trial" }>
);

/** The way up from a league of this ladder. The top league has none. */
export function gateOf(context: Context, ladder: Ladder, league: League): LadderGate | undefined {
  const open = openLeagues(context, ladder.id);
  const leadsTo = open.find((other) => other.league === leagueAbove(league))?.league;
  if (!leadsTo) return undefined;
  const bossId = open.find((other) => other.league === league)?.bossId;
  if (bossId) return { kind: "duel", bossId, leadsTo };
  const { gate } = leagueRules(gameById(context, ladder.game), league);
  return gate.kind === "trial" ? { ...gate, leadsTo } : undefined;
}
