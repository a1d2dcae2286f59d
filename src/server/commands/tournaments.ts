import type { TournamentFormat } from "@/ranking";
import { act } from "../accounts/action-log";
import { cleanName } from "../accounts/names";
import { playerById, type User } from "../accounts/players";
import { titleOf } from "../contests/contests";
import { nonCompetitorIds } from "../contests/members";
import type { Context } from "../context";
import { existing } from "../database/database";
import { gameOf } from "../games/games";
import { ladderBySlug } from "../games/ladders";
import { allBoardRows } from "../ladder/boards";
import { tournamentView } from "../queries/tournaments";
import { seeTournament } from "../queries/visibility";
import { Refusal } from "../refusal";
import { insertSeries, stopSeries } from "../series/series";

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

/** Its matches are played by the rules of the top seed's league. */
export function createTournament(
  context: Context,
  organiser: User,
  request: NewTournament,
): { id: number } {
  const { format, bestOf, rounds } = request;
  const ladder = ladderBySlug(context, request.ladder);
  const { id: ladderId } = ladder;
  const game = gameOf(context, ladder);
  if (!game.seats.includes(2)) {
    throw new Refusal(
      "invalid",
      `A tournament needs matches of two seats, and ${game.name} has none.`,
    );
  }
  const name = cleanName(request.name);
  const outsiders = nonCompetitorIds(context, ladderId);
  const field = allBoardRows(context, ladderId)
    .filter(({ isHouse }) => request.includesHouseBots || !isHouse)
    .filter(
      ({ playerId }) =>
        !outsiders.has(playerId) && playerById(context, playerId).state === "active",
    )
    .slice(0, request.entrants);
  if (field.length < 2) {
    throw new Refusal(
      "conflict",
      `A tournament needs two bots, and this ladder has ${field.length}.`,
    );
  }
  const text = `started the tournament “${name}” in ${titleOf(context, ladderId)}`;
  return act(context, organiser, { text }, () => ({
    id: insertSeries(context, {
      ladderId,
      ownerId: organiser.id,
      league: existing(field[0]).league,
      plan: { kind: "tournament", name, format, bestOf, rounds },
      entrants: field.map(({ submissionId }) => submissionId),
    }),
  }));
}

export function stopTournament(context: Context, organiser: User, id: number): void {
  const { name, isOver } = tournamentView(context, organiser, id);
  if (isOver) throw new Refusal("conflict", `“${name}” is over already.`);
  act(context, organiser, { text: `stopped the tournament “${name}”` }, () =>
    stopSeries(context, seeTournament(context, organiser, id)),
  );
}
