import { z } from "zod";
import { count } from "../outputs/common";
import { capabilities, failures } from "../outputs/site";
import { routesTagged } from "../rest/route";
import { organiserProcedure, publicProcedure, router } from "../trpc";

const route = routesTagged("Server");

export const siteRouter = router({
  capabilities: publicProcedure
    .meta(route("GET", "/capabilities", "What this server can run, and how safely"))
    .output(capabilities)
    .query(({ ctx: { core } }) => ({
      protection: core.protection,
      isPrivate: core.isSitePrivate(),
      isRegistrationOpen: core.isRegistrationOpen(),
      signInProvider: core.signInProvider && {
        name: core.signInProvider.name,
        domains: core.signInProvider.domains,
        isOnlyWayIn: core.signInProvider.isOnlyWayIn,
      },
      sandbox: core.host.sandbox,
      languages: core.offeredLanguages(),
    })),

  failures: organiserProcedure
    .meta(route("GET", "/failures", "Builds and matches that the server failed at"))
    .output(failures)
    .query(({ ctx }) => ctx.core.listFailures(ctx.user)),

  retryFailures: organiserProcedure
    .meta(route("POST", "/failures/retry", "Try all of those again"))
    .output(z.object({ retried: count }))
    .mutation(({ ctx }) => ({
      retried: ctx.core.retryFailures(ctx.user),
    })),
});
