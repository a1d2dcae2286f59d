import { z } from "zod";
import { between, id, ladderAddress, league, shortText } from "../inputs";
import { matchPage, matchSummary, replay } from "../outputs/matches";
import { routesTagged } from "../rest/route";
import { publicProcedure, router } from "../trpc";

const route = routesTagged("Matches");

export const matchesRouter = router({
  list: publicProcedure
    .meta(route("GET", "/matches", "Played matches, the newest first"))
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
        before: id.optional().describe("The `next` of the page before."),
        limit: between(1, 100).default(25),
      }),
    )
    .output(matchPage)
    .query(({ ctx, input }) => ctx.core.listMatches(ctx.user, input)),

  get: publicProcedure
    .meta(route("GET", "/matches/{id}", "A match's players and result"))
    .input(z.object({ id }))
    .output(matchSummary)
    .query(({ ctx, input }) => ctx.core.matchSummary(ctx.user, input.id)),

  /** Null until a first match has been played. */
  featured: publicProcedure
    .input(z.object({ game: shortText.optional() }))
    .query(({ ctx, input }) => ctx.core.featuredMatch(ctx.user, input.game)),

  replay: publicProcedure
    .meta(route("GET", "/matches/{id}/replay", "A match's replay, with your own bot's stderr"))
    .input(z.object({ id }))
    .output(replay)
    .query(({ ctx, input }) => ctx.core.readReplay(ctx.user, input.id)),
});
