import { z } from "zod";
import { TOURNAMENT_FORMATS } from "@/ranking";
import { between, byId, byLadder, evenBetween, shortText } from "../inputs";
import { live } from "../live";
import { organiserProcedure, publicProcedure, router } from "../trpc";

const newTournament = byLadder.extend({
  name: shortText,
  format: z.enum(TOURNAMENT_FORMATS),
  bestOf: evenBetween(2, 100).default(4),
  rounds: between(1, 30).optional(),
  entrants: between(2, 512).default(16),
  includesHouseBots: z.boolean().default(false),
});

export const tournamentsRouter = router({
  list: publicProcedure
    .input(byLadder)
    .query(({ ctx, input }) => ctx.core.listTournaments(ctx.reader, input.ladder)),

  get: publicProcedure
    .input(byId)
    .query(({ ctx, input }) => ctx.core.tournamentView(ctx.reader, input.id)),

  watch: publicProcedure
    .input(byId)
    .subscription(({ ctx, input, signal }) =>
      live(ctx, `series ${input.id}`, signal, (reader) =>
        ctx.core.tournamentView(reader, input.id),
      ),
    ),

  /** `pairing` is an index into its round's list in the state. */
  games: publicProcedure
    .input(byId.extend({ round: between(0, 1000), pairing: between(0, 1000) }))
    .query(({ ctx, input }) => ctx.core.pairingGames(ctx.reader, input)),

  create: organiserProcedure
    .input(newTournament)
    .mutation(({ ctx, input }) => ctx.core.createTournament(ctx.reader, input)),

  stop: organiserProcedure
    .input(byId)
    .mutation(({ ctx, input }) => ctx.core.stopTournament(ctx.reader, input.id)),
});
