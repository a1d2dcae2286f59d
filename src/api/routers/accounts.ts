import { z } from "zod";
import { id, shortText } from "../inputs";
import { playerProcedure, publicProcedure, router } from "../trpc";

export const accountsRouter = router({
  me: publicProcedure.query(({ ctx }) => ctx.reader),

  profile: publicProcedure
    .input(z.object({ id }))
    .query(({ ctx, input }) => ctx.core.profile(ctx.reader, input.id)),

  /** Gives a token for `signInWithLink`, which starts the new player's session. */
  register: publicProcedure
    .input(z.object({ name: shortText, password: shortText, organiserToken: shortText.optional() }))
    .mutation(({ ctx, input }) => ctx.core.register({ ...input, address: ctx.address })),

  /** Ends every session, this one too. It gives a token for `signInWithLink` to start another. */
  changePassword: playerProcedure
    .input(z.object({ current: shortText.default(""), next: shortText }))
    .mutation(({ ctx, input }) =>
      ctx.core.changePassword(ctx.reader.id, { ...input, address: ctx.address }),
    ),

  becomeOrganiser: playerProcedure
    .input(z.object({ token: shortText }))
    .mutation(({ ctx, input }) => ctx.core.becomeOrganiser(ctx.reader.id, input.token)),

  exportData: playerProcedure.query(({ ctx }) => ctx.core.exportOwnData(ctx.reader)),

  delete: playerProcedure
    .input(z.object({ password: shortText.default("") }))
    .mutation(({ ctx, input }) =>
      ctx.core.deleteAccount(ctx.reader, { ...input, address: ctx.address }),
    ),

  tokens: playerProcedure.query(({ ctx }) => ctx.core.listTokens(ctx.reader.id)),

  createToken: playerProcedure
    .input(z.object({ name: shortText }))
    .mutation(({ ctx, input }) => ({ token: ctx.core.createToken(ctx.reader.id, input.name) })),

  revokeToken: playerProcedure
    .input(z.object({ id }))
    .mutation(({ ctx, input }) => ctx.core.revokeToken(ctx.reader.id, input.id)),
});
