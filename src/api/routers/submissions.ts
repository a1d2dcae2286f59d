import { z } from "zod";
import { between, byId, id, labelChange, ladderAddress, league, upload } from "../inputs";
import { live } from "../live";
import { created } from "../outputs/common";
import { erasure } from "../outputs/storage";
import {
  breakdown,
  source,
  submissionLabel,
  submissionReport,
  submissionStatus,
  submissionSummary,
} from "../outputs/submissions";
import { routesTagged } from "../rest/route";
import { playerProcedure, publicProcedure, router } from "../trpc";

const route = routesTagged("Submissions");

const newSubmission = upload.extend({
  league: league.optional().describe("`bronze` skips the wood leagues, for good."),
  ...labelChange,
});

export const submissionsRouter = router({
  submit: playerProcedure
    .meta(route("POST", "/games/{game}/submissions", "Submit a bot"))
    .input(newSubmission)
    .output(created)
    .mutation(({ ctx, input }) => ctx.core.submit(ctx.user, input)),

  status: publicProcedure
    .meta(route("GET", "/submissions/{id}", "How far a submission has come"))
    .input(byId)
    .output(submissionStatus)
    .query(({ ctx, input }) => ctx.core.submissionReport(ctx.user, input.id)),

  report: publicProcedure
    .meta(
      route("GET", "/submissions/{id}/report", "Its checks, duels, ranking and place in the queue"),
    )
    .input(byId)
    .output(submissionReport)
    .query(({ ctx, input }) => ctx.core.submissionReport(ctx.user, input.id)),

  /** The report at once, and again whenever it changes. */
  watch: publicProcedure
    .input(byId)
    .subscription(({ ctx, input, signal }) =>
      live(ctx, `submission ${input.id}`, signal, (user) =>
        ctx.core.submissionReport(user, input.id),
      ),
    ),

  versions: playerProcedure
    .meta(route("GET", "/games/{game}/submissions", "Your versions, the newest first"))
    .input(ladderAddress.extend({ before: id.optional(), limit: between(1, 100).default(50) }))
    .output(z.array(submissionSummary))
    .query(({ ctx, input }) => ctx.core.listVersions(ctx.user, input)),

  resubmit: playerProcedure
    .meta(route("POST", "/submissions/{id}/resubmit", "Submit a version of yours again"))
    .input(byId.extend(labelChange))
    .output(created)
    .mutation(({ ctx, input }) => ctx.core.resubmit(ctx.user, input.id, input)),

  relabel: playerProcedure
    .meta(route("POST", "/submissions/{id}/label", "Change the name or note of a version of yours"))
    .input(byId.extend(labelChange))
    .output(submissionLabel)
    .mutation(({ ctx, input }) => ctx.core.relabel(ctx.user, input.id, input)),

  breakdown: publicProcedure
    .meta(route("GET", "/submissions/{id}/breakdown", "Its results by seat and by opponent"))
    .input(byId)
    .output(breakdown)
    .query(({ ctx, input }) => ctx.core.breakdown(ctx.user, input.id)),

  source: playerProcedure
    .meta(route("GET", "/submissions/{id}/source", "The source of a version of yours"))
    .input(
      byId.extend({
        omit: z
          .enum(["text", "large"])
          .optional()
          .describe(
            "`text` only lists the files. `large` gives 1 MB: the entry file, then the smallest.",
          ),
      }),
    )
    .output(source)
    .query(({ ctx, input }) => ctx.core.submissionSource(ctx.user, input.id, input.omit)),

  eraseSource: playerProcedure
    .meta(
      route("DELETE", "/submissions/{id}/source", "Erase the source of an old version of yours"),
    )
    .input(byId)
    .output(erasure)
    .mutation(({ ctx, input }) => ctx.core.eraseSource(ctx.user, input.id)),
});
