import { z } from "zod";
import { MOST_SEATS } from "@/engine";
import { MAX_PACK_BYTES, MAX_QUOTA_MEGABYTES } from "@/runner/reading/limits";
import { between, byId, byLadder, id, league, newText, seat, shortText, time } from "../inputs";
import { nothing } from "../outputs/common";
import {
  action,
  addedGame,
  addedLeague,
  catalogue,
  ladderRows,
  people,
  resetLink,
} from "../outputs/console";
import { diskUse, queueReport } from "../outputs/site";
import { routesTagged } from "../rest/route";
import { organiserProcedure, router } from "../trpc";

const route = routesTagged("Console");

const packUpload = z.object({
  name: shortText.default("pack.zip").describe("The file's name. A jar's must end in `.jar`."),
  bytes: z.instanceof(Uint8Array).meta({
    type: "string",
    maxLength: MAX_PACK_BYTES,
    description: "A pack's zip or tar, or a CodinGame jar.",
  }),
  seats: z
    .array(between(1, MOST_SEATS))
    .min(1)
    .max(MOST_SEATS)
    .optional()
    .describe("For a jar: how many bots a match may have."),
});

export const consoleRouter = router({
  queue: organiserProcedure
    .meta(route("GET", "/queue", "What the workers do, and what waits"))
    .output(queueReport)
    .query(({ ctx }) => ctx.core.queueReport()),

  disk: organiserProcedure
    .meta(route("GET", "/disk", "What takes up the disk"))
    .output(diskUse)
    .query(({ ctx }) => ctx.core.diskUse()),

  setQuota: organiserProcedure
    .meta(route("POST", "/settings/quota", "Set each player's storage quota"))
    .input(z.object({ megabytes: between(1, MAX_QUOTA_MEGABYTES) }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.setQuota(ctx.user, input.megabytes)),

  siteUrl: organiserProcedure
    .meta(route("GET", "/settings/site-url", "The address that the server printed at its start"))
    .output(z.string())
    .query(({ ctx }) => ctx.core.lastSiteUrl()),

  ladders: organiserProcedure
    .meta(route("GET", "/ladders", "Every ladder, of a game or a contest"))
    .output(ladderRows)
    .query(({ ctx }) => ctx.core.listLadders(ctx.user)),

  games: organiserProcedure
    .meta(route("GET", "/catalogue", "Every game, with its versions in play"))
    .output(catalogue)
    .query(({ ctx }) => ctx.core.listCatalogue(ctx.user)),

  addGame: organiserProcedure
    .meta(
      route("PUT", "/packs", "Add a game, or a new version of one", {
        takes: { what: "A pack", mostBytes: MAX_PACK_BYTES },
      }),
    )
    .input(packUpload)
    .output(addedGame)
    .mutation(({ ctx, input }) => ctx.core.uploadGame(ctx.user, input)),

  setGameHidden: organiserProcedure
    .meta(route("POST", "/games/{game}/hidden", "Hide or show a game"))
    .input(z.object({ game: shortText, isHidden: z.boolean() }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.setGameHidden(ctx.user, input.game, input.isHidden)),

  moveLadder: organiserProcedure
    .meta(
      route("POST", "/ladders/{ladder}/version", "Move a ladder to another version of its pack"),
    )
    .input(byLadder.extend({ version: id }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.moveLadder(ctx.user, input.ladder, input.version)),

  setPaused: organiserProcedure
    .meta(route("POST", "/ladders/{ladder}/paused", "Pause or resume a ladder"))
    .input(byLadder.extend({ isPaused: z.boolean() }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.setPaused(ctx.user, input.ladder, input.isPaused)),

  openLeagueNow: organiserProcedure
    .meta(route("POST", "/ladders/{ladder}/leagues/{league}/open", "Open a league early"))
    .input(byLadder.extend({ league }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.openLeagueNow(ctx.user, input.ladder, input.league)),

  addLeague: organiserProcedure
    .meta(route("POST", "/ladders/{ladder}/leagues", "Add a league, with a bot as its boss"))
    .input(byLadder.extend({ submissionId: id, bossName: newText, opensAt: time.optional() }))
    .output(addedLeague)
    .mutation(({ ctx, input }) => ctx.core.addLeague(ctx.user, input)),

  voidMatch: organiserProcedure
    .meta(route("POST", "/matches/{id}/void", "Void a match that failed"))
    .input(byId)
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.voidMatch(ctx.user, input.id)),

  forfeitMatch: organiserProcedure
    .meta(route("POST", "/matches/{id}/forfeit", "Rule that a seat lost a match that failed"))
    .input(byId.extend({ seat }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.forfeitMatch(ctx.user, input.id, input.seat)),

  rejectBuild: organiserProcedure
    .meta(route("POST", "/submissions/{id}/reject", "Give up on a build that failed"))
    .input(byId)
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.rejectBuild(ctx.user, input.id)),

  people: organiserProcedure
    .meta(route("GET", "/players", "A page of accounts, by name"))
    .input(z.object({ search: shortText.default(""), page: between(1, 100_000).default(1) }))
    .output(people)
    .query(({ ctx, input }) => ctx.core.findPeople(input)),

  setDisabled: organiserProcedure
    .meta(route("POST", "/players/{id}/disabled", "Disable or enable an account"))
    .input(byId.extend({ isDisabled: z.boolean() }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.setDisabled(ctx.user, input.id, input.isDisabled)),

  setOrganiser: organiserProcedure
    .meta(route("POST", "/players/{id}/organiser", "Give or take the organiser's role"))
    .input(byId.extend({ isOrganiser: z.boolean() }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.setOrganiser(ctx.user, input.id, input.isOrganiser)),

  issueResetLink: organiserProcedure
    .meta(route("POST", "/players/{id}/reset-link", "Sign a player out, and get a link for them"))
    .input(byId)
    .output(resetLink)
    .mutation(({ ctx, input }) => ctx.core.issueResetLink(ctx.user, input.id)),

  setRegistration: organiserProcedure
    .meta(route("POST", "/settings/registration", "Open or close registration"))
    .input(z.object({ isOpen: z.boolean() }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.setRegistration(ctx.user, input.isOpen)),

  actions: organiserProcedure
    .meta(route("GET", "/log", "What organisers have done, the newest first"))
    .input(z.object({ before: id.optional() }))
    .output(z.array(action))
    .query(({ ctx, input }) => ctx.core.listActions(input.before)),
});
