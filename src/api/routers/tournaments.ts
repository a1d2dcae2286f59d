import { z } from "zod";
import { TOURNAMENT_FORMATS } from "@/ranking";
import { between, byId, byLadder, evenBetween, newText } from "../inputs";
import { live } from "../live";
import { nothing } from "../outputs/common";
import {
  createdTournament,
  pairingGames,
  tournamentSummary,
  tournamentView,
} from "../outputs/tournaments";
import { routesTagged } from "../rest/route";
import { organiserProcedure, publicProcedure, router } from "../trpc";

const route = routesTagged("Tournaments");

const newTournament = byLadder.extend({
  name: newText,
  format: z.enum(TOURNAMENT_FORMATS),
  bestOf: evenBetween(2, 100).default(4),
  rounds: between(1, 30).optional(),
  entrants: between(2, 512).default(16),
  includesHouseBots: z.boolean().default(false),
});

const index = between(0, 1000).describe("An index into the state's `rounds`, from 0.");

export const tournamentsRouter = router({
  list: publicProcedure
    .meta(route("GET", "/ladders/{ladder}/tournaments", "The tournaments of a game or contest"))
    .input(byLadder)
    .output(z.array(tournamentSummary))
    .query(({ ctx, input }) => ctx.core.listTournaments(ctx.user, input.ladder)),

  get: publicProcedure
    .meta(route("GET", "/tournaments/{id}", "A tournament's rounds and standings"))
    .input(byId)
    .output(tournamentView)
    .query(({ ctx, input }) => ctx.core.tournamentView(ctx.user, input.id)),

  watch: publicProcedure
    .input(byId)
    .subscription(({ ctx, input, signal }) =>
      live(ctx, `series ${input.id}`, signal, (user) => ctx.core.tournamentView(user, input.id)),
    ),

  games: publicProcedure
    .meta(
      route("GET", "/tournaments/{id}/rounds/{round}/pairings/{pairing}", "One pairing's matches"),
    )
    .input(byId.extend({ round: index, pairing: index }))
    .output(pairingGames)
    .query(({ ctx, input }) => ctx.core.pairingGames(ctx.user, input)),

  create: organiserProcedure
    .meta(route("POST", "/ladders/{ladder}/tournaments", "Start a tournament"))
    .input(newTournament)
    .output(createdTournament)
    .mutation(({ ctx, input }) => ctx.core.createTournament(ctx.user, input)),

  stop: organiserProcedure
    .meta(route("POST", "/tournaments/{id}/stop", "Stop a tournament"))
    .input(byId)
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.stopTournament(ctx.user, input.id)),
});
