import type * as core from "@/server/contests/announcements";

/** The site can take only types from the core, so the type holds this copy to the core's numbers. */
export const ANNOUNCEMENT_LIMITS: typeof core.ANNOUNCEMENT_LIMITS = { length: 1000, count: 100 };
