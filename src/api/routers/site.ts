import { organiserProcedure, publicProcedure, router } from "../trpc";

export const siteRouter = router({
  /** What this server can run, and how safely. */
  capabilities: publicProcedure.query(({ ctx: { core } }) => ({
    protection: core.protection,
    isRegistrationOpen: core.isRegistrationOpen(),
    ...core.host,
  })),

  failures: organiserProcedure.query(({ ctx }) => ctx.core.listFailures()),

  retryFailures: organiserProcedure.mutation(({ ctx }) => ({
    retried: ctx.core.retryFailures(ctx.reader),
  })),
});
