import { capabilities } from "../outputs/site";
import { routesTagged } from "../rest/route";
import { organiserProcedure, publicProcedure, router } from "../trpc";

const route = routesTagged("Server");

export const siteRouter = router({
  capabilities: publicProcedure
    .meta(route("GET", "/capabilities", "What this server can run, and how safely"))
    .output(capabilities)
    .query(({ ctx: { core } }) => ({
      protection: core.protection,
      isRegistrationOpen: core.isRegistrationOpen(),
      signInProvider: core.signInProvider && {
        name: core.signInProvider.name,
        domains: core.signInProvider.domains,
        isOnlyWayIn: core.signInProvider.isOnlyWayIn,
      },
      sandbox: core.host.sandbox,
      languages: core.offeredLanguages(),
    })),

  failures: organiserProcedure.query(({ ctx }) => ctx.core.listFailures(ctx.user)),

  retryFailures: organiserProcedure.mutation(({ ctx }) => ({
    retried: ctx.core.retryFailures(ctx.user),
  })),
});
