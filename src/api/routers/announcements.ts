import { z } from "zod";
import { ANNOUNCEMENT_LIMITS } from "../announcement-limits";
import { byLadder, id, longText } from "../inputs";
import { announcement, bulletin, postedAnnouncement } from "../outputs/announcements";
import { nothing } from "../outputs/common";
import { routesTagged } from "../rest/route";
import { organiserProcedure, publicProcedure, router } from "../trpc";

const route = routesTagged("Announcements");

const PATH = "/contests/{ladder}/announcements";

const text = longText(ANNOUNCEMENT_LIMITS.length).describe("Plain text, on one line or several.");

export const announcementsRouter = router({
  list: publicProcedure
    .meta(route("GET", PATH, "A contest's announcements, the newest first"))
    .input(byLadder)
    .output(z.array(announcement))
    .query(({ ctx, input }) => ctx.core.listAnnouncements(ctx.user, input.ladder)),

  /** Every open page of a contest asks for this every few seconds. */
  bulletin: publicProcedure
    .input(byLadder)
    .output(bulletin)
    .query(({ ctx, input }) => ctx.core.contestBulletin(ctx.user, input.ladder)),

  post: organiserProcedure
    .meta(route("POST", PATH, "Post an announcement"))
    .input(byLadder.extend({ text }))
    .output(postedAnnouncement)
    .mutation(({ ctx, input }) => ctx.core.postAnnouncement(ctx.user, input.ladder, input.text)),

  remove: organiserProcedure
    .meta(route("DELETE", `${PATH}/{id}`, "Remove an announcement"))
    .input(byLadder.extend({ id }))
    .output(nothing)
    .mutation(({ ctx, input }) => ctx.core.removeAnnouncement(ctx.user, input.ladder, input.id)),
});
