import { z } from "zod";
import {
  between,
  byLadder,
  evenBetween,
  ladderAddress,
  league,
  newText,
  shortText,
  time,
} from "../inputs";
import { nothing } from "../outputs/common";
import { contestResults, createdContest, finalLog } from "../outputs/contests";
import { ladderOverview } from "../outputs/games";
import { routesTagged } from "../rest/route";
import { MOST_TEAMMATES } from "../team-limits";
import { organiserProcedure, playerProcedure, publicProcedure, router } from "../trpc";
import { classroomProcedures } from "./classroom";

const route = routesTagged("Contests");

const description = z.string().max(4000);

const isPrivate = z.boolean().describe("Only members see it. It then has a join code.");
const teamSize = between(1, MOST_TEAMMATES).describe(
  "The most players in a team. At 1 there are no teams.",
);

const contestChange = z
  .object({ name: newText, description, needsCode: z.boolean(), isPrivate, teamSize })
  .partial();

const newContest = z.object({
  name: newText,
  description: description.default(""),
  game: shortText,
  startsAt: time,
  endsAt: time,
  needsCode: z.boolean().default(false),
  isPrivate: isPrivate.default(false),
  teamSize: teamSize.default(1),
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

export const contestsRouter = router({
  list: publicProcedure
    .meta(route("GET", "/contests", "Every contest that you may see, the newest first"))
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
    .meta(route("POST", "/contests", "Make a contest"))
    .input(newContest)
    .output(createdContest)
    .mutation(({ ctx, input }) => ctx.core.createContest(ctx.user, input)),

  edit: organiserProcedure
    .meta(route("POST", "/contests/{ladder}", "Change a contest's name, description or settings"))
    .input(byLadder.extend(contestChange.shape))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.editContest(ctx.user, input.ladder, input)),

  setArchived: organiserProcedure
    .meta(route("POST", "/contests/{ladder}/archived", "Archive a contest, or bring it back"))
    .input(byLadder.extend({ isArchived: z.boolean() }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.setArchived(ctx.user, input.ladder, input.isArchived)),

  endNow: organiserProcedure
    .meta(route("POST", "/contests/{ladder}/end", "End a contest now"))
    .input(byLadder)
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.endNow(ctx.user, input.ladder)),

  moveDeadline: organiserProcedure
    .meta(route("POST", "/contests/{ladder}/deadline", "Move a contest's deadline"))
    .input(byLadder.extend({ endsAt: time }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.moveDeadline(ctx.user, input.ladder, input.endsAt)),

  setFrozen: organiserProcedure
    .meta(route("POST", "/contests/{ladder}/frozen", "Freeze or unfreeze a contest's board"))
    .input(byLadder.extend({ isFrozen: z.boolean() }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.setFrozen(ctx.user, input.ladder, input.isFrozen)),

  startFinal: organiserProcedure
    .meta(route("POST", "/contests/{ladder}/final", "Start the final"))
    .input(finalSettings)
    .output(nothing)
    .mutation(({ ctx, input: { ladder, ...settings } }) =>
      ctx.core.startFinal(ctx.user, ladder, settings),
    ),

  ...classroomProcedures,
});
