import { z } from "zod";
import { between, byId, byLadder, id, league, newText, shortText, time } from "../inputs";
import { organiserProcedure, router } from "../trpc";

export const consoleRouter = router({
  queue: organiserProcedure.query(({ ctx }) => ctx.core.queueReport()),

  /** The address that the server printed when it started. */
  siteUrl: organiserProcedure.query(({ ctx }) => ctx.core.lastSiteUrl()),

  ladders: organiserProcedure.query(({ ctx }) => ctx.core.listLadders(ctx.user)),

  setPaused: organiserProcedure
    .input(byLadder.extend({ isPaused: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.core.setPaused(ctx.user, input.ladder, input.isPaused)),

  openLeagueNow: organiserProcedure
    .input(byLadder.extend({ league }))
    .mutation(({ ctx, input }) => ctx.core.openLeagueNow(ctx.user, input.ladder, input.league)),

  addLeague: organiserProcedure
    .input(byLadder.extend({ submissionId: id, bossName: newText, opensAt: time.optional() }))
    .mutation(({ ctx, input }) => ctx.core.addLeague(ctx.user, input)),

  voidMatch: organiserProcedure
    .input(byId)
    .mutation(({ ctx, input }) => ctx.core.voidMatch(ctx.user, input.id)),

  /** The bot in `seat` loses. */
  forfeitMatch: organiserProcedure
    .input(byId.extend({ seat: between(0, 1) }))
    .mutation(({ ctx, input }) => ctx.core.forfeitMatch(ctx.user, input.id, input.seat)),

  rejectBuild: organiserProcedure
    .input(byId)
    .mutation(({ ctx, input }) => ctx.core.rejectBuild(ctx.user, input.id)),

  people: organiserProcedure
    .input(z.object({ search: shortText.default(""), page: between(1, 100_000).default(1) }))
    .query(({ ctx, input }) => ctx.core.findPeople(input)),

  setDisabled: organiserProcedure
    .input(byId.extend({ isDisabled: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.core.setDisabled(ctx.user, input.id, input.isDisabled)),

  setOrganiser: organiserProcedure
    .input(byId.extend({ isOrganiser: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.core.setOrganiser(ctx.user, input.id, input.isOrganiser)),

  issueResetLink: organiserProcedure
    .input(byId)
    .mutation(({ ctx, input }) => ctx.core.issueResetLink(ctx.user, input.id)),

  setRegistration: organiserProcedure
    .input(z.object({ isOpen: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.core.setRegistration(ctx.user, input.isOpen)),

  actions: organiserProcedure
    .input(z.object({ before: id.optional() }))
    .query(({ ctx, input }) => ctx.core.listActions(input.before)),
});
