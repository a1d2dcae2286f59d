import { z } from "zod";
import { LANGUAGE_IDS } from "@/runner/language-ids";
import { id, ladderAddress, league, shortText } from "../inputs";
import { submissionOutput } from "../outputs";
import { playerProcedure, publicProcedure, router } from "../trpc";

const byId = z.object({ id });

// The core checks the sizes, since it can say which limit applies.
const newSubmission = ladderAddress.extend({
  language: shortText.optional().describe(`One of ${LANGUAGE_IDS.join(", ")}.`),
  source: z.string().optional().describe("The bot's code, up to 1 MB. It needs `language`."),
  file: z
    .object({ name: shortText, base64: z.string(), entry: shortText.optional() })
    .optional()
    .describe("A source file or a zip, in place of `source`."),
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
  watch: publicProcedure.input(byId).subscription(async function* ({ ctx, input, signal }) {
    for await (const _ of ctx.core.changesOf(input.id, signal)) {
      // A stream can outlive the session that opened it.
      const reader = ctx.reader && ctx.core.readerOfSession(ctx.reader.id, ctx.reader.epoch);
      yield ctx.core.submissionReport(reader, input.id);
    }
  }),

  source: playerProcedure
    .input(byId)
    .query(({ ctx, input }) => ctx.core.submissionSource(ctx.reader, input.id)),
});
