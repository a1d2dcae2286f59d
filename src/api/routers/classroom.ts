import { z } from "zod";
import type { Download } from "@/server/contests/csv";
import { base64Of, byLadder, entryStatus, evenBetween, id } from "../inputs";
import {
  classMarks,
  classProgress,
  enrolment,
  entries,
  reissuedLinks,
  rosterPreview,
} from "../outputs/classroom";
import { nothing } from "../outputs/common";
import { action } from "../outputs/console";
import { fileAnswer } from "../rest/file";
import { routesTagged } from "../rest/route";
import { organiserProcedure } from "../trpc";

const route = routesTagged("Rosters and marks");

const roster = byLadder.extend({
  base64: base64Of(2 ** 20).describe("A CSV file with a row for each player, up to 1 MB."),
});

const siteUrl = z
  .url({ protocol: /^https?$/ })
  .max(200)
  .describe("Where the players will reach the site, which their links start with.");

const isConfirmed = z
  .boolean()
  .default(false)
  .describe("A roster with a doubtful row is refused without it.");

const byMember = byLadder.extend({ playerId: id });

/** A part of the `contests` router. */
export const classroomProcedures = {
  previewRoster: organiserProcedure
    .meta(
      route("POST", "/contests/{ladder}/roster/preview", "See what importing a roster would do"),
    )
    .input(roster)
    .output(rosterPreview)
    .mutation(({ ctx, input }) => ctx.core.previewRoster(input)),

  importRoster: organiserProcedure
    .meta(route("POST", "/contests/{ladder}/roster", "Enrol a roster, and get sign-in links"))
    .input(roster.extend({ siteUrl, isConfirmed }))
    .output(enrolment)
    .mutation(({ ctx, input }) => ctx.core.importRoster(ctx.user, input)),

  reissueLinks: organiserProcedure
    .meta(route("POST", "/contests/{ladder}/links", "Replace the sign-in links not yet used"))
    .input(byLadder.extend({ siteUrl }))
    .output(reissuedLinks)
    .mutation(({ ctx, input }) => ctx.core.reissueLinks(ctx.user, input)),

  entries: organiserProcedure
    .meta(route("GET", "/contests/{ladder}/entries", "A contest's members"))
    .input(byLadder)
    .output(entries)
    .query(({ ctx, input }) => ctx.core.listEntries(ctx.user, input.ladder)),

  setEntryStatus: organiserProcedure
    .meta(
      route("POST", "/contests/{ladder}/entries/{playerId}", "Set the status of a member's entry"),
    )
    .input(byMember.extend({ status: entryStatus, reason: z.string().max(200).optional() }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.setEntryStatus(ctx.user, input)),

  corrections: organiserProcedure
    .meta(route("GET", "/contests/{ladder}/corrections", "Acts since the results were recorded"))
    .input(byLadder)
    .output(z.array(action))
    .query(({ ctx, input }) => ctx.core.listCorrections(ctx.user, input.ladder)),

  progress: organiserProcedure
    .meta(route("GET", "/contests/{ladder}/progress", "How each member is getting on"))
    .input(byLadder)
    .output(classProgress)
    .query(({ ctx, input }) => ctx.core.classProgress(ctx.user, input.ladder)),

  startMarks: organiserProcedure
    .meta(route("POST", "/contests/{ladder}/marks", "Start the marking"))
    .input(byLadder.extend({ matchesEach: evenBetween(2, 200).default(20) }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.startMarks(ctx.user, input.ladder, input.matchesEach)),

  markLate: organiserProcedure
    .meta(
      route("POST", "/contests/{ladder}/marks/{playerId}", "Mark a member whom the marking missed"),
    )
    .input(byMember)
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.markLate(ctx.user, input.ladder, input.playerId)),

  marks: organiserProcedure
    .meta(route("GET", "/contests/{ladder}/marks", "The marks, and how far the marking is"))
    .input(byLadder)
    .output(classMarks)
    .query(({ ctx, input }) => ctx.core.classMarks(ctx.user, input.ladder)),

  export: organiserProcedure
    .meta(
      route("GET", "/contests/{ladder}/export", "The standings or the marks, as a file", {
        gives: ["text/csv", "application/json"],
      }),
    )
    .input(
      byLadder.extend({
        table: z.enum(["standings", "marks"]),
        format: z.enum(["csv", "json"]).default("csv"),
      }),
    )
    .output(fileAnswer<Download>())
    .query(({ ctx, input }) => ctx.core.exportContest(ctx.user, input)),
};
