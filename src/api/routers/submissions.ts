import { between, byId, id, ladderAddress, league, upload } from "../inputs";
import { live } from "../live";
import { submissionOutput } from "../outputs";
import { playerProcedure, publicProcedure, router } from "../trpc";

const newSubmission = upload.extend({
  league: league.optional().describe("`bronze` skips the wood leagues, for good."),
});

export const submissionsRouter = router({
  submit: playerProcedure
    .meta({
      openapi: {
        method: "POST",
        path: "/games/{game}/submissions",
        summary: "Submit a bot",
        protect: true,
      },
    })
    .input(newSubmission)
    .output(byId)
    .mutation(({ ctx, input }) => ctx.core.submit(ctx.reader, input)),

  status: publicProcedure
    .meta({
      openapi: {
        method: "GET",
        path: "/submissions/{id}",
        summary: "How far a submission has come",
        protect: false,
      },
    })
    .input(byId)
    .output(submissionOutput)
    .query(({ ctx, input }) => ctx.core.submissionReport(ctx.reader, input.id)),

  report: publicProcedure
    .input(byId)
    .query(({ ctx, input }) => ctx.core.submissionReport(ctx.reader, input.id)),

  /** The report at once, and again whenever it changes. */
  watch: publicProcedure
    .input(byId)
    .subscription(({ ctx, input, signal }) =>
      live(ctx, `submission ${input.id}`, signal, (reader) =>
        ctx.core.submissionReport(reader, input.id),
      ),
    ),

  /** The reader's own, the newest first. */
  versions: playerProcedure
    .input(ladderAddress.extend({ before: id.optional(), limit: between(1, 100).default(50) }))
    .query(({ ctx, input }) => ctx.core.listVersions(ctx.reader, input)),

  resubmit: playerProcedure
    .input(byId)
    .mutation(({ ctx, input }) => ctx.core.resubmit(ctx.reader, input.id)),

  breakdown: publicProcedure
    .input(byId)
    .query(({ ctx, input }) => ctx.core.breakdown(ctx.reader, input.id)),

  source: playerProcedure
    .input(byId)
    .query(({ ctx, input }) => ctx.core.submissionSource(ctx.reader, input.id)),
});
