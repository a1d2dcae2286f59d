import { z } from "zod";
import { MAX_VERSIONS_SPARED } from "@/runner/reading/limits";
import { between, id, newText, shortText } from "../inputs";
import {
  account,
  identitySummary,
  newToken,
  ownData,
  profile,
  sessionSummary,
  signInTicket,
  tokenSummary,
} from "../outputs/accounts";
import { nothing } from "../outputs/common";
import { erasure, ownStorage } from "../outputs/storage";
import { routesTagged } from "../rest/route";
import { playerProcedure, publicProcedure, router } from "../trpc";

const route = routesTagged("Accounts");

const credentials = z.object({
  name: shortText.describe("Up to 40 characters."),
  password: shortText.describe("8 to 200 characters."),
  tokenName: newText.default("API").describe("What the token is for, in up to 40 characters."),
});

const passwordChange = z.object({
  current: shortText.default(""),
  next: newText,
  revokeTokens: z.boolean().default(false).describe("Also revoke all your tokens, this one too."),
});

const oldSources = z.object({
  keep: between(0, MAX_VERSIONS_SPARED).describe(
    "How many of your latest versions to spare on each ladder.",
  ),
  teamId: id.optional().describe("Erases this team's sources, and none of your own."),
});

export const accountsRouter = router({
  me: publicProcedure.query(({ ctx }) => ctx.user),

  current: playerProcedure
    .meta(route("GET", "/me", "Your account"))
    .output(account)
    .query(({ ctx }) => ctx.user),

  profile: publicProcedure
    .meta(route("GET", "/players/{id}", "A player and their bots"))
    .input(z.object({ id }))
    .output(profile)
    .query(({ ctx, input }) => ctx.core.profile(ctx.user, input.id)),

  /** Gives a token for `signInWithLink`, which starts the new player's session. */
  register: publicProcedure
    .input(z.object({ name: newText, password: newText, organiserToken: shortText.optional() }))
    .mutation(({ ctx, input }) => ctx.core.register({ ...input, address: ctx.address })),

  registerForToken: publicProcedure
    .meta(route("POST", "/register", "Make an account, and get a token"))
    .input(credentials)
    .output(newToken)
    .mutation(({ ctx, input }) => ctx.core.registerForToken({ ...input, address: ctx.address })),

  signInForToken: publicProcedure
    .meta(route("POST", "/login", "Get a new token for a name and password"))
    .input(credentials)
    .output(newToken)
    .mutation(({ ctx, input }) => ctx.core.signInForToken({ ...input, address: ctx.address })),

  /** Ends every session, this one too. It gives a token for `signInWithLink` to start another. */
  changePassword: playerProcedure
    .meta(route("POST", "/me/password", "Change your password"))
    .input(passwordChange)
    .output(signInTicket)
    .mutation(({ ctx, input }) =>
      ctx.core.changePassword(ctx.user.id, { ...input, address: ctx.address }),
    ),

  previewLink: publicProcedure.input(z.object({ token: shortText })).query(({ ctx, input }) => ({
    ...ctx.core.previewLink(input.token),
    isClosed: ctx.core.isLinkClosed(input.token),
  })),

  identity: playerProcedure
    .meta(route("GET", "/me/identity", "Your account at the sign-in provider"))
    .output(z.object({ identity: identitySummary.nullable() }))
    .query(({ ctx }) => ({ identity: ctx.core.linkedIdentity(ctx.user.id) })),

  /** Comes before the browser is sent to the provider, whose answer then makes the link. */
  confirmLinking: playerProcedure
    .input(z.object({ password: shortText }))
    .mutation(({ ctx, input }) =>
      ctx.core.confirmLinking(ctx.user.id, { ...input, address: ctx.address }),
    ),

  unlinkIdentity: playerProcedure
    .meta(route("DELETE", "/me/identity", "Unlink your account from the provider"))
    .output(nothing)
    .mutation(({ ctx }) => ctx.core.unlinkIdentity(ctx.user.id)),

  sessions: playerProcedure
    .meta(route("GET", "/me/sessions", "The browsers that you are signed in on"))
    .output(z.array(sessionSummary))
    .query(({ ctx }) => ctx.core.listSessions(ctx.user.id, ctx.sessionId)),

  endSession: playerProcedure
    .meta(route("DELETE", "/me/sessions/{id}", "Sign a browser out"))
    .input(z.object({ id: shortText }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.endSession(ctx.user.id, input.id)),

  becomeOrganiser: playerProcedure
    .input(z.object({ token: shortText }))
    .mutation(({ ctx, input }) => ctx.core.becomeOrganiser(ctx.user.id, input.token)),

  exportData: playerProcedure
    .meta(route("GET", "/me/export", "All that is stored about you"))
    .output(ownData)
    .query(({ ctx }) => ctx.core.exportOwnData(ctx.user)),

  storage: playerProcedure
    .meta(route("GET", "/me/storage", "Your use of the storage quota"))
    .output(ownStorage)
    .query(({ ctx }) => ctx.core.ownStorage(ctx.user)),

  eraseOldSources: playerProcedure
    .meta(route("POST", "/me/storage/erase", "Erase the sources of your old versions"))
    .input(oldSources)
    .output(erasure)
    .mutation(({ ctx, input }) => ctx.core.eraseOldSources(ctx.user, input.keep, input.teamId)),

  delete: playerProcedure
    .meta(route("POST", "/me/delete", "Delete your account"))
    .input(z.object({ password: shortText.default("") }))
    .output(nothing)
    .mutation(({ ctx, input }) =>
      ctx.core.deleteAccount(ctx.user, { ...input, address: ctx.address }),
    ),

  tokens: playerProcedure
    .meta(route("GET", "/me/tokens", "Your tokens"))
    .output(z.array(tokenSummary))
    .query(({ ctx }) => ctx.core.listTokens(ctx.user.id)),

  createToken: playerProcedure
    .meta(route("POST", "/me/tokens", "Make a token"))
    .input(z.object({ name: newText }))
    .output(newToken)
    .mutation(({ ctx, input }) => ctx.core.createToken(ctx.user.id, input.name)),

  revokeToken: playerProcedure
    .meta(route("DELETE", "/me/tokens/{id}", "Revoke a token"))
    .input(z.object({ id }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.revokeToken(ctx.user.id, input.id)),
});
