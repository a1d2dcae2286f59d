import { z } from "zod";
import {
  base64Of,
  between,
  byLadder,
  evenBetween,
  ladderAddress,
  shortText,
  time,
} from "../inputs";
import { nothing } from "../outputs/common";
import { contestResults, finalLog } from "../outputs/contests";
import { ladderOverview } from "../outputs/games";
import { routesTagged } from "../rest/route";
import { organiserProcedure, playerProcedure, publicProcedure, router } from "../trpc";

const route = routesTagged("Contests");

const newContest = z.object({
  name: shortText,
  description: z.string().max(4000).default(""),
  game: shortText,
  startsAt: time,
  endsAt: time,
  needsCode: z.boolean().default(false),
  allowsBronzeStart: z.boolean().default(true),
  rankingMatches: between(2, 500).default(60),
  opensAt: z.object({ "wood-1": time, bronze: time, silver: time }).partial().default({}),
});

const finalSettings = byLadder.extend({
  prizePlaces: between(1, 20).default(3),
  matchesEach: evenBetween(2, 1000).default(200),
  fewestFinalists: between(2, 500).default(10),
});

const roster = byLadder.extend({ base64: base64Of(2 ** 20) });

export const contestsRouter = router({
  list: publicProcedure
    .meta(route("GET", "/contests", "Every contest, the newest first"))
    .input(ladderAddress.pick({ game: true }).partial().optional())
    .output(z.array(ladderOverview))
    .query(({ ctx, input }) => ctx.core.listContests(ctx.user, input?.game)),

  get: publicProcedure
    .meta(route("GET", "/contests/{ladder}", "A contest's dates and leagues"))
    .input(byLadder)
    .output(ladderOverview)
    .query(({ ctx, input }) => ctx.core.contestOverview(ctx.user, input.ladder)),

  results: publicProcedure
    .meta(route("GET", "/contests/{ladder}/results", "A contest's standings"))
    .input(byLadder)
    .output(contestResults)
    .query(({ ctx, input }) => ctx.core.contestResults(ctx.user, input.ladder)),

  finalLog: publicProcedure
    .meta(route("GET", "/contests/{ladder}/final-log", "The matches behind a final's standings"))
    .input(byLadder)
    .output(finalLog)
    .query(({ ctx, input }) => ctx.core.finalLog(ctx.user, input.ladder)),

  join: playerProcedure
    .meta(route("POST", "/contests/{ladder}/join", "Join a contest"))
    .input(byLadder.extend({ code: shortText.optional() }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.joinContest(ctx.user, input)),

  create: organiserProcedure
    .input(newContest)
    .mutation(({ ctx, input }) => ctx.core.createContest(ctx.user, input)),

  moveDeadline: organiserProcedure
    .input(byLadder.extend({ endsAt: time }))
    .mutation(({ ctx, input }) => ctx.core.moveDeadline(ctx.user, input.ladder, input.endsAt)),

  setFrozen: organiserProcedure
    .input(byLadder.extend({ isFrozen: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.core.setFrozen(ctx.user, input.ladder, input.isFrozen)),

  startFinal: organiserProcedure
    .input(finalSettings)
    .mutation(({ ctx, input: { ladder, ...settings } }) =>
      ctx.core.startFinal(ctx.user, ladder, settings),
    ),

  previewRoster: organiserProcedure
    .input(roster)
    .mutation(({ ctx, input }) => ctx.core.previewRoster(input)),

  /** `siteUrl` is where the players will reach the site, which the links start with. */
  importRoster: organiserProcedure
    .input(roster.extend({ siteUrl: z.url({ protocol: /^https?$/ }).max(200) }))
    .mutation(({ ctx, input }) => ctx.core.importRoster(ctx.user, input)),

  progress: organiserProcedure
    .input(byLadder)
    .query(({ ctx, input }) => ctx.core.classProgress(input.ladder)),

  startMarks: organiserProcedure
    .input(byLadder.extend({ matchesEach: evenBetween(2, 200).default(20) }))
    .mutation(({ ctx, input }) => ctx.core.startMarks(ctx.user, input.ladder, input.matchesEach)),

  marks: organiserProcedure
    .input(byLadder)
    .query(({ ctx, input }) => ctx.core.classMarks(input.ladder)),

  export: organiserProcedure
    .input(
      byLadder.extend({ table: z.enum(["standings", "marks"]), format: z.enum(["csv", "json"]) }),
    )
    .query(({ ctx, input }) => ctx.core.exportContest(ctx.user, input)),
});
