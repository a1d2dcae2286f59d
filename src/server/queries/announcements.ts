import type { User } from "../accounts/players";
import {
  ANNOUNCEMENT_LIMITS,
  type Announcement,
  countAnnouncements,
  newestAnnouncements,
} from "../contests/announcements";
import type { Store } from "../context";
import { type SeenLadder, seeContest } from "./visibility";

/** As much of a contest's announcements as each of its pages shows. */
export interface Bulletin {
  newest: Announcement | null;
  total: number;
}

export function bulletinOf(store: Store, { id }: SeenLadder): Bulletin {
  const [newest = null] = newestAnnouncements(store, id, 1);
  return { newest, total: countAnnouncements(store, id) };
}

export function contestBulletin(store: Store, user: User | null, slug: string): Bulletin {
  return bulletinOf(store, seeContest(store, user, slug));
}

/** The newest first. */
export function listAnnouncements(store: Store, user: User | null, slug: string): Announcement[] {
  return newestAnnouncements(store, seeContest(store, user, slug).id, ANNOUNCEMENT_LIMITS.count);
}
