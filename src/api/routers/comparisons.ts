import { z } from "zod";
import { byId, id, ladderAddress } from "../inputs";
import { live } from "../live";
import { created, nothing } from "../outputs/common";
import { comparisonView } from "../outputs/workbench";
import { routesTagged } from "../rest/route";
import { playerProcedure, router } from "../trpc";

const route = routesTagged("Comparisons");

export const comparisonsRouter = router({
  start: playerProcedure
    .meta(route("POST", "/comparisons", "Compare two of your versions"))
    .input(z.object({ newId: id, oldId: id }))
    .output(created)
    .mutation(({ ctx, input }) => ctx.core.startComparison(ctx.user, input)),

  stop: playerProcedure
    .meta(route("POST", "/comparisons/{id}/stop", "Stop a comparison"))
    .input(byId)
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.stopComparison(ctx.user, input.id)),

  list: playerProcedure
    .meta(route("GET", "/games/{game}/comparisons", "Your latest comparisons"))
    .input(ladderAddress)
    .output(z.array(comparisonView))
    .query(({ ctx, input }) => ctx.core.listComparisons(ctx.user, input)),

  get: playerProcedure
    .meta(route("GET", "/comparisons/{id}", "A comparison's verdict so far"))
    .input(byId)
    .output(comparisonView)
    .query(({ ctx, input }) => ctx.core.comparisonView(ctx.user, input.id)),

  watch: playerProcedure
    .input(byId)
    .subscription(({ ctx, input, signal }) =>
      live(ctx, `series ${input.id}`, signal, (user) => ctx.core.comparisonView(user, input.id)),
    ),
});
