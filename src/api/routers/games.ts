import { z } from "zod";
import { id, ladderAddress, league, shortText } from "../inputs";
import { leaderboardOutput } from "../outputs";
import { publicProcedure, router } from "../trpc";

export const gamesRouter = router({
  list: publicProcedure.query(({ ctx }) => ctx.core.listGames(ctx.reader)),

  overview: publicProcedure
    .input(ladderAddress)
    .query(({ ctx, input }) => ctx.core.ladderOverview(ctx.reader, input)),

  statement: publicProcedure
    .input(z.object({ game: shortText, league }))
    .query(({ ctx, input }) => ctx.core.statement(input.game, input.league)),

  starters: publicProcedure
    .input(z.object({ game: shortText }))
    .query(({ ctx, input }) => ctx.core.starters(input.game)),

  ratingHistory: publicProcedure
    .input(ladderAddress.extend({ playerId: id, version: id.optional() }))
    .query(({ ctx, input }) => ctx.core.ratingHistory(ctx.reader, input)),

  leaderboard: publicProcedure
    .meta({
      openapi: {
        method: "GET",
        path: "/games/{game}/leaderboard",
        summary: "A page of one league's leaderboard",
        protect: false,
      },
    })
    .input(
      ladderAddress.extend({
        league: league.optional().describe("By default the reader's league, or else the lowest."),
        search: shortText.optional().describe("Part of a player's name."),
        page: z.number().int().min(1).max(1_000_000).default(1),
        pageSize: z.number().int().min(1).max(200).default(50),
      }),
    )
    .output(leaderboardOutput)
    .query(({ ctx, input }) => ctx.core.leaderboard(ctx.reader, input)),
});
