import { z } from "zod";
import { between, id, ladderAddress, league, shortText } from "../inputs";
import {
  excerpt,
  ladderOverview,
  leaderboard,
  ratingPoint,
  starter,
  statementPart,
} from "../outputs/games";
import { climbStep } from "../outputs/submissions";
import { routesTagged } from "../rest/route";
import { publicProcedure, router } from "../trpc";

const route = routesTagged("Games");

const search = shortText.optional().describe("Part of a player's name.");

const lowestUnlessGiven = league.optional().describe("By default the lowest.");
const locale = shortText
  .optional()
  .describe("Such as `fr` or `fr-CA`. English, where the game has no such statement.");

export const gamesRouter = router({
  titles: publicProcedure.query(({ ctx }) => ctx.core.gameTitles(ctx.user)),
  list: publicProcedure
    .meta(route("GET", "/games", "Every game that is not hidden, with its standing ladder"))
    .output(z.array(ladderOverview))
    .query(({ ctx }) => ctx.core.listGames(ctx.user)),

  overview: publicProcedure
    .meta(route("GET", "/games/{game}", "A ladder's leagues and gates, and your place"))
    .input(ladderAddress)
    .output(ladderOverview)
    .query(({ ctx, input }) => ctx.core.ladderOverview(ctx.user, input)),

  statement: publicProcedure
    .meta(route("GET", "/games/{game}/statement", "A league's rules, as Markdown"))
    .input(ladderAddress.extend({ league: lowestUnlessGiven, locale }))
    .output(z.array(statementPart))
    .query(({ ctx, input }) => ctx.core.statement(ctx.user, input)),

  locales: publicProcedure
    .meta(route("GET", "/games/{game}/locales", "The locales of its statement, English first"))
    .input(ladderAddress)
    .output(z.array(z.string()))
    .query(({ ctx, input }) => ctx.core.statementLocales(ctx.user, input)),

  excerpts: publicProcedure
    .meta(route("GET", "/games/{game}/excerpts", "Each hint on a boss, and a translation's news"))
    .input(ladderAddress.extend({ locale }))
    .output(z.array(excerpt))
    .query(({ ctx, input }) => ctx.core.statementExcerpts(ctx.user, input)),

  starters: publicProcedure
    .meta(route("GET", "/games/{game}/starters", "A starter bot in each language"))
    .input(ladderAddress.extend({ league: lowestUnlessGiven }))
    .output(z.array(starter))
    .query(({ ctx, input }) => ctx.core.starters(ctx.user, input)),

  ratingHistory: publicProcedure
    .meta(route("GET", "/games/{game}/ratings/{playerId}", "A player's rating over time"))
    .input(ladderAddress.extend({ playerId: id, version: id.optional() }))
    .output(z.array(ratingPoint))
    .query(({ ctx, input }) => ctx.core.ratingHistory(ctx.user, input)),

  climb: publicProcedure
    .meta(route("GET", "/games/{game}/climbs/{playerId}", "A player's way through the gates"))
    .input(ladderAddress.extend({ playerId: id }))
    .output(z.array(climbStep))
    .query(({ ctx, input }) => ctx.core.climb(ctx.user, input)),

  leaderboards: publicProcedure
    .meta(route("GET", "/games/{game}/leaderboards", "The head of every league, yours first"))
    .input(ladderAddress.extend({ search, pageSize: between(1, 50).default(10) }))
    .output(z.array(leaderboard))
    .query(({ ctx, input }) => ctx.core.leaderboards(ctx.user, input)),

  leaderboard: publicProcedure
    .meta(route("GET", "/games/{game}/leaderboard", "A page of one league's leaderboard"))
    .input(
      ladderAddress.extend({
        league: league.optional().describe("By default the user's league, or else the lowest."),
        search,
        page: between(1, 1_000_000).default(1),
        pageSize: between(1, 200).default(50),
      }),
    )
    .output(leaderboard)
    .query(({ ctx, input }) => ctx.core.leaderboard(ctx.user, input)),
});
