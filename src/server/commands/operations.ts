import { act } from "../accounts/action-log";
import type { User } from "../accounts/players";
import { titleOf } from "../contests/contests";
import type { Context } from "../context";
import { ladderBySlug, updateLadder } from "../games/ladders";
import {
  isRegistrationOpen,
  isSitePrivate,
  quotaMegabytes,
  storeQuota,
  storeRegistration,
  storeSitePrivacy,
} from "../settings";

/** A paused ladder still accepts bots. Jobs that workers have are finished, and no more are begun. */
export function setPaused(
  context: Context,
  organiser: User,
  slug: string,
  isPaused: boolean,
): void {
  const ladder = ladderBySlug(context, slug);
  if (isPaused === ladder.isPaused) return;
  const text = `${isPaused ? "paused" : "resumed"} ${titleOf(context, ladder.id)}`;
  act(context, organiser, { text }, () => updateLadder(context, ladder.id, { isPaused }));
}

export function setRegistration(context: Context, organiser: User, isOpen: boolean): void {
  if (isOpen === isRegistrationOpen(context)) return;
  const text = `${isOpen ? "opened" : "closed"} registration`;
  act(context, organiser, { text }, () => storeRegistration(context, isOpen));
}

export function setSitePrivate(context: Context, organiser: User, isPrivate: boolean): void {
  if (isPrivate === isSitePrivate(context)) return;
  const text = `made the site ${isPrivate ? "private" : "public"}`;
  act(context, organiser, { text }, () => storeSitePrivacy(context, isPrivate));
}

/** A player who is over the new quota loses no version, but can add none until they make room. */
export function setQuota(context: Context, organiser: User, megabytes: number): void {
  if (megabytes === quotaMegabytes(context)) return;
  const text = `set each player's storage quota to ${megabytes.toLocaleString("en")} MB`;
  act(context, organiser, { text }, () => storeQuota(context, megabytes));
}
