import { z } from "zod";
import { byId, id, ladderAddress } from "../inputs";
import { live } from "../live";
import { playerProcedure, router } from "../trpc";

export const comparisonsRouter = router({
  start: playerProcedure
    .input(z.object({ newId: id, oldId: id }))
    .mutation(({ ctx, input }) => ctx.core.startComparison(ctx.reader, input)),

  stop: playerProcedure
    .input(byId)
    .mutation(({ ctx, input }) => ctx.core.stopComparison(ctx.reader, input.id)),

  list: playerProcedure
    .input(ladderAddress)
    .query(({ ctx, input }) => ctx.core.listComparisons(ctx.reader, input)),

  get: playerProcedure
    .input(byId)
    .query(({ ctx, input }) => ctx.core.comparisonView(ctx.reader, input.id)),

  watch: playerProcedure
    .input(byId)
    .subscription(({ ctx, input, signal }) =>
      live(ctx, `series ${input.id}`, signal, (reader) =>
        ctx.core.comparisonView(reader, input.id),
      ),
    ),
});
