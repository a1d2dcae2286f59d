import { z } from "zod";
import { between, byId, id, ladderAddress, league, shortText, upload } from "../inputs";
import { live } from "../live";
import { playerProcedure, router } from "../trpc";

const newTest = upload.extend({
  opponent: z
    .union([id, z.enum(["boss", "none"])])
    .default("boss")
    .describe("A submission's id, the league's boss, or nobody in a solo game."),
  league: league.optional().describe("Your own league, or a lower one."),
  seed: shortText.optional().describe("A random one, unless given."),
  seat: between(0, 1).default(0),
});

export const testsRouter = router({
  opponents: playerProcedure
    .input(ladderAddress.extend({ search: shortText.optional() }))
    .query(({ ctx, input }) => ctx.core.listOpponents(ctx.reader, input)),

  start: playerProcedure
    .input(newTest)
    .mutation(({ ctx, input }) => ctx.core.startTest(ctx.reader, input)),

  list: playerProcedure
    .input(ladderAddress)
    .query(({ ctx, input }) => ctx.core.listTests(ctx.reader, input)),

  get: playerProcedure
    .input(byId)
    .query(({ ctx, input }) => ctx.core.testView(ctx.reader, input.id)),

  watch: playerProcedure
    .input(byId)
    .subscription(({ ctx, input, signal }) =>
      live(ctx, `test ${input.id}`, signal, (reader) => ctx.core.testView(reader, input.id)),
    ),

  replay: playerProcedure
    .input(byId)
    .query(({ ctx, input }) => ctx.core.testReplay(ctx.reader, input.id)),
});
