import { z } from "zod";
import { MOST_SEATS } from "@/engine";
import { MAX_PACK_BYTES, MAX_QUOTA_MEGABYTES } from "@/runner/reading/limits";
import { between, byId, byLadder, id, league, newText, seat, shortText, time } from "../inputs";
import { organiserProcedure, router } from "../trpc";

export const consoleRouter = router({
  queue: organiserProcedure.query(({ ctx }) => ctx.core.queueReport()),

  disk: organiserProcedure.query(({ ctx }) => ctx.core.diskUse()),

  setQuota: organiserProcedure
    .input(z.object({ megabytes: between(1, MAX_QUOTA_MEGABYTES) }))
    .mutation(({ ctx, input }) => ctx.core.setQuota(ctx.user, input.megabytes)),

  /** The address that the server printed when it started. */
  siteUrl: organiserProcedure.query(({ ctx }) => ctx.core.lastSiteUrl()),

  ladders: organiserProcedure.query(({ ctx }) => ctx.core.listLadders(ctx.user)),

  games: organiserProcedure.query(({ ctx }) => ctx.core.listCatalogue(ctx.user)),
  /** Called by `PUT /api/packs`, since JSON can't carry a jar. */
  addGame: organiserProcedure
    .input(
      z.object({
        name: shortText,
        bytes: z.instanceof(Uint8Array).meta({ maxLength: MAX_PACK_BYTES }),
        seats: z.array(between(1, MOST_SEATS)).min(1).max(MOST_SEATS).optional(),
      }),
    )
    .mutation(({ ctx, input }) => ctx.core.uploadGame(ctx.user, input)),
  setGameHidden: organiserProcedure
    .input(z.object({ game: shortText, isHidden: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.core.setGameHidden(ctx.user, input.game, input.isHidden)),
  moveLadder: organiserProcedure
    .input(byLadder.extend({ version: id }))
    .mutation(({ ctx, input }) => ctx.core.moveLadder(ctx.user, input.ladder, input.version)),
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
    .input(byId.extend({ seat }))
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
