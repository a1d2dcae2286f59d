import { z } from "zod";
import { replaySchema } from "@/engine/replay-schema";
import { id, ladderAddress, league, shortText } from "../inputs";
import { publicProcedure, router } from "../trpc";

export const matchesRouter = router({
  list: publicProcedure
    .input(
      ladderAddress.partial().extend({
        league: league.optional(),
        playerId: id.optional(),
        submissionId: id.optional(),
        result: z
          .enum(["win", "draw", "loss", "fault"])
          .optional()
          .describe("For the player or submission."),
        seriesId: id.optional().describe("A comparison, tournament or final."),
        before: id.optional(),
        limit: z.number().int().min(1).max(100).default(25),
      }),
    )
    .query(({ ctx, input }) => ctx.core.listMatches(ctx.reader, input)),

  get: publicProcedure
    .input(z.object({ id }))
    .query(({ ctx, input }) => ctx.core.matchSummary(ctx.reader, input.id)),

  /** Null until a first match has been played. */
  featured: publicProcedure
    .input(z.object({ game: shortText.optional() }))
    .query(({ ctx, input }) => ctx.core.featuredMatch(input.game)),

  replay: publicProcedure
    .meta({
      openapi: {
        method: "GET",
        path: "/matches/{id}/replay",
        summary: "A match's replay, with the stderr of the reader's own bot",
        protect: false,
      },
    })
    .input(z.object({ id }))
    .output(replaySchema)
    .query(({ ctx, input }) => ctx.core.readReplay(ctx.reader, input.id)),
});
