import { and, count, desc, eq } from "drizzle-orm";
import { quote } from "@/engine";
import { act } from "../accounts/action-log";
import type { User } from "../accounts/players";
import type { Context, Store } from "../context";
import { existing } from "../database/database";
import { placeholder, prepared } from "../database/prepared";
import { announcements } from "../database/schema";
import { cleanText } from "../plain-text";
import { Refusal } from "../refusal";
import { contestBySlug } from "./contests";

/** The characters in one, once trimmed, and how many a contest can have. */
export const ANNOUNCEMENT_LIMITS = { length: 1000, count: 100 } as const;

export interface Announcement {
  id: number;
  text: string;
  createdAt: string;
}

const IS_OF_LADDER = eq(announcements.ladderId, placeholder("ladderId"));

const selectNewest = prepared(({ db }) =>
  db
    .select()
    .from(announcements)
    .where(IS_OF_LADDER)
    .orderBy(desc(announcements.id))
    .limit(placeholder("limit"))
    .prepare(),
);

const selectCount = prepared(({ db }) =>
  db.select({ total: count() }).from(announcements).where(IS_OF_LADDER).prepare(),
);

export function newestAnnouncements(store: Store, ladderId: number, limit: number): Announcement[] {
  return selectNewest(store)
    .all({ ladderId, limit })
    .map(({ id, text, createdAt }) => ({ id, text, createdAt: createdAt.toISOString() }));
}

export function countAnnouncements(store: Store, ladderId: number): number {
  return existing(selectCount(store).get({ ladderId })).total;
}

export function postAnnouncement(
  context: Context,
  organiser: User,
  slug: string,
  given: string,
): { id: number } {
  const { ladderId, name } = contestBySlug(context, slug);
  const longest = ANNOUNCEMENT_LIMITS.length;
  const text = cleanText(given, { subject: "An announcement", shape: "lines", longest });
  if (text === "") throw new Refusal("invalid", "An announcement needs some text.");
  return act(context, organiser, { text: `announced ${quote(text)} in “${name}”` }, () => {
    if (countAnnouncements(context, ladderId) >= ANNOUNCEMENT_LIMITS.count) {
      const limit = `A contest has at most ${ANNOUNCEMENT_LIMITS.count} announcements.`;
      throw new Refusal("conflict", `${limit} Remove an old one first.`);
    }
    const inserted = context.db.insert(announcements).values({ ladderId, text });
    return inserted.returning({ id: announcements.id }).get();
  });
}

export function removeAnnouncement(
  context: Context,
  organiser: User,
  slug: string,
  id: number,
): void {
  const { ladderId, name } = contestBySlug(context, slug);
  const isIt = and(eq(announcements.id, id), eq(announcements.ladderId, ladderId));
  const found = context.db.select().from(announcements).where(isIt).get();
  if (!found) {
    throw new Refusal("not-found", `“${name}” has no announcement ${id}, or it has been removed.`);
  }
  const text = `removed the announcement ${quote(found.text)} from “${name}”`;
  act(context, organiser, { text }, () => context.db.delete(announcements).where(isIt).run());
}
