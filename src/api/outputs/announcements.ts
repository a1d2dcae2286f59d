import { z } from "zod";
import type { Announcement } from "@/server/contests/announcements";
import type { Bulletin } from "@/server/queries/announcements";
import { count, created, instant } from "./common";
import { type AnswerOf, schemaOf } from "./schema-of";

export const announcement = schemaOf<Announcement>()(
  z
    .object({ id: count, text: z.string().describe("Plain text."), createdAt: instant })
    .meta({ id: "Announcement" }),
);

export const postedAnnouncement = schemaOf<AnswerOf<"postAnnouncement">>()(created);

export const bulletin = schemaOf<Bulletin>()(
  z
    .object({ newest: announcement.nullable(), total: count })
    .describe("The newest announcement, and how many there are."),
);
