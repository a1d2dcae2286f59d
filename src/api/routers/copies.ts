import { z } from "zod";
import type { Archive } from "@/server/queries/source-archive";
import { byLadder, id } from "../inputs";
import { nothing } from "../outputs/common";
import { copyCheck, sideBySide } from "../outputs/copies";
import { fileAnswer } from "../rest/file";
import { routesTagged } from "../rest/route";
import { organiserProcedure, router } from "../trpc";

const route = routesTagged("Copy check");

const withEarlier = z.boolean().default(false).describe("Takes in the game's earlier contests.");

const versions = z
  .enum(["counted", "all"])
  .default("counted")
  .describe("The bot that counts for each entrant, or every version.");

export const copiesRouter = router({
  start: organiserProcedure
    .meta(route("POST", "/contests/{ladder}/copy-check", "Start a copy check"))
    .input(byLadder.extend({ withEarlier }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.startCopyCheck(ctx.user, input)),

  check: organiserProcedure
    .meta(route("GET", "/contests/{ladder}/copy-check", "The latest copy check's ranked pairs"))
    .input(byLadder)
    .output(copyCheck)
    .query(({ ctx, input }) => ctx.core.copyCheck(ctx.user, input.ladder)),

  pair: organiserProcedure
    .meta(route("GET", "/contests/{ladder}/copy-check/{a}/{b}", "What two submissions share"))
    .input(byLadder.extend({ a: id, b: id }))
    .output(sideBySide)
    .query(({ ctx, input }) => ctx.core.sideBySide(ctx.user, input)),

  sources: organiserProcedure
    .meta(
      route("GET", "/contests/{ladder}/sources", "Every entrant's source, as one zip", {
        gives: ["application/zip"],
      }),
    )
    .input(byLadder.extend({ versions }))
    .output(fileAnswer<Archive>())
    .query(({ ctx, input }) => ctx.core.sourceArchive(ctx.user, input)),
});
