import { sql } from "drizzle-orm";
import type { League } from "@/engine";
import { TIE_BREAKS, type TournamentFormat, type TournamentState } from "@/ranking";
import type { User } from "../accounts/players";
import type { GameStore, Store } from "../context";
import { type Ladder, matches, type Series } from "../database/schema";
import { type Logged, seriesLog } from "../series/log";
import { type Entrant, entrantsOf } from "../series/series";
import { seeLadderById, seeLadderBySlug, seeTournament, seeTournaments } from "./visibility";

export interface TournamentSummary {
  id: number;
  game: string;
  ladder: string;
  name: string;
  format: TournamentFormat;
  bestOf: number;
  league: League;
  isOver: boolean;
  createdAt: string;
}

export interface TournamentView extends TournamentSummary {
  tieBreaks: string[];

  /** By seed. The state names them by their index here. */
  entrants: Entrant[];
  state: Omit<TournamentState, "next"> | null;
}

function toSummary({ game, slug }: Ladder, row: Series): TournamentSummary {
  const { id, league, plan, status, createdAt } = row;
  if (plan.kind !== "tournament") throw new Error(`Series ${id} is not a tournament`);
  const { name, format, bestOf } = plan;
  const progress = { isOver: status === "over", createdAt: createdAt.toISOString() };
  return { id, game, ladder: slug, league, name, format, bestOf, ...progress };
}

export function listTournaments(
  store: Store,
  user: User | null,
  slug: string,
): TournamentSummary[] {
  const ladder = seeLadderBySlug(store, user, slug);
  return seeTournaments(store, ladder).map((row) => toSummary(ladder, row));
}

export function tournamentView(store: Store, user: User | null, id: number): TournamentView {
  const row = seeTournament(store, user, id);
  const summary = toSummary(seeLadderById(store, user, row.ladderId), row);
  return {
    ...summary,
    tieBreaks: [...TIE_BREAKS[summary.format]],
    entrants: entrantsOf(store, row),
    state: row.summary?.kind === "tournament" ? row.summary.state : null,
  };
}

/** The settled games of one pairing, each with its result for the pairing's first entrant. */
export function pairingGames(
  store: GameStore,
  user: User | null,
  { id, round, pairing }: { id: number; round: number; pairing: number },
): Pick<Logged, "game" | "result" | "matchId" | "ruling">[] {
  const isInPairing = sql`${matches.slot} ->> 'round' = ${round} and ${matches.slot} ->> 'pairing' = ${pairing}`;
  return seriesLog(store, seeTournament(store, user, id), isInPairing)
    .sort((a, b) => a.game - b.game)
    .map(({ game, result, matchId, ruling }) => ({ game, result, matchId, ruling }));
}
