import { sql } from "drizzle-orm";
import type { League } from "@/engine";
import { TIE_BREAKS, type TournamentFormat, type TournamentState } from "@/ranking";
import { act, titleOf } from "../accounts/action-log";
import { cleanName } from "../accounts/names";
import type { User } from "../accounts/players";
import type { Context, Store } from "../context";
import { existing } from "../database/database";
import { matches, type Series } from "../database/schema";
import { ladderById, ladderBySlug } from "../games/ladders";
import { contenders } from "../ladder/boards";
import { Refusal } from "../refusal";
import {
  type Entrant,
  entrantsOf,
  findSeries,
  insertSeries,
  seriesOn,
  stopSeries,
} from "../series/series";
import { type Logged, seriesLog } from "../series/step";
import { editionFor } from "./visibility";

interface NewTournament {
  ladder: string;
  name: string;
  format: TournamentFormat;
  bestOf: number;
  rounds?: number;
  /** How many bots to take from the top of the ladder. */
  entrants: number;
  includesHouseBots: boolean;
}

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

/** Its matches are played by the rules of the top seed's league. */
export function createTournament(
  context: Context,
  organiser: User,
  request: NewTournament,
): { id: number } {
  const { format, bestOf, rounds } = request;
  const ladder = ladderBySlug(context, request.ladder);
  const name = cleanName(request.name);
  const field = contenders(context, ladder, "live")
    .filter(({ isHouse }) => request.includesHouseBots || !isHouse)
    .slice(0, request.entrants);
  if (field.length < 2) {
    throw new Refusal(
      "conflict",
      `A tournament needs two bots, and this ladder has ${field.length}.`,
    );
  }
  const text = `started the tournament “${name}” in ${titleOf(ladder)}`;
  return act(context, organiser, { text }, () => ({
    id: insertSeries(context, {
      ladderId: ladder.id,
      ownerId: organiser.id,
      league: existing(field[0]).league,
      plan: { kind: "tournament", name, format, bestOf, rounds },
      entrants: field.map(({ submissionId }) => submissionId),
    }),
  }));
}

function tournamentById(store: Store, id: number): Series {
  const row = findSeries(store, id);
  if (row?.kind !== "tournament") throw new Refusal("not-found", `There is no tournament ${id}.`);
  return row;
}

function summarise(
  store: Store,
  { id, ladderId, league, plan, status, createdAt }: Series,
): TournamentSummary {
  if (plan.kind !== "tournament") throw new Error(`Series ${id} is not a tournament`);
  const { game, slug } = ladderById(store, ladderId);
  const { name, format, bestOf } = plan;
  const progress = { isOver: status === "over", createdAt: createdAt.toISOString() };
  return { id, game, ladder: slug, league, name, format, bestOf, ...progress };
}

/** Its seeding and results would tell what a freeze hides, unless it was over before that began. */
function isHidden(store: Store, user: User | null, row: Series): boolean {
  const ladder = ladderById(store, row.ladderId);
  if (editionFor(user, ladder) === "live") return false;
  return !(row.endedAt && ladder.frozenAt && row.endedAt < ladder.frozenAt);
}

export function listTournaments(
  store: Store,
  user: User | null,
  slug: string,
): TournamentSummary[] {
  return seriesOn(store, ladderBySlug(store, slug).id, "tournament")
    .filter((row) => !isHidden(store, user, row))
    .map((row) => summarise(store, row));
}

function visibleTournament(store: Store, user: User | null, id: number): Series {
  const row = tournamentById(store, id);
  if (!isHidden(store, user, row)) return row;
  throw new Refusal(
    "forbidden",
    "This tournament is hidden until its contest's board is unfrozen.",
  );
}

export function tournamentView(store: Store, user: User | null, id: number): TournamentView {
  const row = visibleTournament(store, user, id);
  const summary = summarise(store, row);
  return {
    ...summary,
    tieBreaks: [...TIE_BREAKS[summary.format]],
    entrants: entrantsOf(store, row),
    state: row.summary?.kind === "tournament" ? row.summary.state : null,
  };
}

/** The played games of one pairing, each with its result for the pairing's first entrant. */
export function pairingGames(
  store: Store,
  user: User | null,
  { id, round, pairing }: { id: number; round: number; pairing: number },
): Pick<Logged, "game" | "result" | "matchId">[] {
  const isInPairing = sql`${matches.slot} ->> 'round' = ${round} and ${matches.slot} ->> 'pairing' = ${pairing}`;
  return seriesLog(store, visibleTournament(store, user, id), isInPairing)
    .sort((a, b) => a.game - b.game)
    .map(({ game, result, matchId }) => ({ game, result, matchId }));
}

export function stopTournament(context: Context, organiser: User, id: number): void {
  const { name } = summarise(context, tournamentById(context, id));
  act(context, organiser, { text: `stopped the tournament “${name}”` }, () =>
    stopSeries(context, id),
  );
}
