import { z } from "zod";
import {
  base64Of,
  between,
  byLadder,
  entryStatus,
  evenBetween,
  id,
  ladderAddress,
  league,
  newText,
  shortText,
  time,
} from "../inputs";
import { nothing } from "../outputs/common";
import { contestResults, finalLog } from "../outputs/contests";
import { ladderOverview } from "../outputs/games";
import { routesTagged } from "../rest/route";
import { organiserProcedure, playerProcedure, publicProcedure, router } from "../trpc";

const route = routesTagged("Contests");

const description = z.string().max(4000);

const newContest = z.object({
  name: newText,
  description: description.default(""),
  game: shortText,
  startsAt: time,
  endsAt: time,
  needsCode: z.boolean().default(false),
  allowsBronzeStart: z.boolean().default(true),
  rankingMatches: between(2, 500).default(60),
  topLeague: league.exclude(["wood-4", "wood-3", "wood-2", "wood-1"]).optional(),
  opensAt: z
    .object({
      "wood-3": time,
      "wood-2": time,
      "wood-1": time,
      bronze: time,
      silver: time,
      gold: time,
      legend: time,
    })
    .partial()
    .default({}),
});

const finalSettings = byLadder.extend({
  prizePlaces: between(1, 20).default(3),
  matchesEach: evenBetween(2, 1000).default(200),
  fewestFinalists: between(2, 500).default(10),
});

const roster = byLadder.extend({ base64: base64Of(2 ** 20) });

/** Where the players will reach the site, which their links start with. */
const siteUrl = z.url({ protocol: /^https?$/ }).max(200);

const byMember = byLadder.extend({ playerId: id });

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

  edit: organiserProcedure
    .input(byLadder.extend({ name: newText.optional(), description: description.optional() }))
    .mutation(({ ctx, input }) => ctx.core.editContest(ctx.user, input.ladder, input)),

  setArchived: organiserProcedure
    .input(byLadder.extend({ isArchived: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.core.setArchived(ctx.user, input.ladder, input.isArchived)),

  endNow: organiserProcedure
    .input(byLadder)
    .mutation(({ ctx, input }) => ctx.core.endNow(ctx.user, input.ladder)),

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

  /** A roster with a doubtful row is refused unless it `isConfirmed`. */
  importRoster: organiserProcedure
    .input(roster.extend({ siteUrl, isConfirmed: z.boolean().default(false) }))
    .mutation(({ ctx, input }) => ctx.core.importRoster(ctx.user, input)),

  reissueLinks: organiserProcedure
    .input(byLadder.extend({ siteUrl }))
    .mutation(({ ctx, input }) => ctx.core.reissueLinks(ctx.user, input)),

  entries: organiserProcedure
    .input(byLadder)
    .query(({ ctx, input }) => ctx.core.listEntries(ctx.user, input.ladder)),

  setEntryStatus: organiserProcedure
    .input(byMember.extend({ status: entryStatus, reason: z.string().max(200).optional() }))
    .mutation(({ ctx, input }) => ctx.core.setEntryStatus(ctx.user, input)),

  corrections: organiserProcedure
    .input(byLadder)
    .query(({ ctx, input }) => ctx.core.listCorrections(ctx.user, input.ladder)),

  progress: organiserProcedure
    .input(byLadder)
    .query(({ ctx, input }) => ctx.core.classProgress(ctx.user, input.ladder)),

  startMarks: organiserProcedure
    .input(byLadder.extend({ matchesEach: evenBetween(2, 200).default(20) }))
    .mutation(({ ctx, input }) => ctx.core.startMarks(ctx.user, input.ladder, input.matchesEach)),

  markLate: organiserProcedure
    .input(byMember)
    .mutation(({ ctx, input }) => ctx.core.markLate(ctx.user, input.ladder, input.playerId)),

  marks: organiserProcedure
    .input(byLadder)
    .query(({ ctx, input }) => ctx.core.classMarks(ctx.user, input.ladder)),

  export: organiserProcedure
    .input(
      byLadder.extend({ table: z.enum(["standings", "marks"]), format: z.enum(["csv", "json"]) }),
    )
    .query(({ ctx, input }) => ctx.core.exportContest(ctx.user, input)),
});
