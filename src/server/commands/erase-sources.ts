// How a player makes room. A source is erased from all their versions and tests that have it, since
// it counts once. The versions stay, with their labels, ratings, results and replays.

import { setImmediate } from "node:timers/promises";
import type { User } from "../accounts/players";
import { isBarred, teammatesIn } from "../contests/members";
import type { Context, Store } from "../context";
import { inTransaction } from "../database/database";
import { submissions, tests } from "../database/schema";
import { Refusal } from "../refusal";
import { NO_BUILD_WORDS } from "../submissions/build-words";
import { type KeptSource, keptSources } from "../submissions/erasable";
import { isOfHolding } from "../submissions/holdings";
import { ownSubmission } from "../submissions/records";
import { shredDiscarded } from "../submissions/shredding";
import { dropUnusedSources, storeStandIn } from "../submissions/sources";

export interface Erasure {
  /** The versions that have lost their source. */
  submissionIds: number[];
  freedBytes: number;
}

/** Pages wait for a transaction, so it takes only this many sources. */
const BATCH = 10;

/** Someone whom an organiser has barred can't take their teammates' work with them. */
function requireSayIn(store: Store, user: User, entrantId: number): void {
  if (entrantId === user.id) return;
  const member = teammatesIn(store, entrantId).find(({ player }) => player.id === user.id);
  if (!member) throw new Refusal("not-found", `You are in no team ${entrantId}.`);
  if (isBarred(member.status))
    throw new Refusal("forbidden", `An organiser has ${member.status} your entry.`);
}

/** Erasing one that is erased already does nothing. */
export async function eraseSource(context: Context, owner: User, id: number): Promise<Erasure> {
  const erasure = inTransaction(context.db, () => {
    const { playerId, sourceHash } = ownSubmission(context, owner, id);
    requireSayIn(context, owner, playerId);
    const sources = keptSources(context, playerId, [sourceHash]);
    const obstacle = sources[0]?.obstacle;
    if (obstacle) throw new Refusal("conflict", `${obstacle} So it can't be erased.`);
    return erase(context, playerId, sources);
  });
  await shredDiscarded(context);
  return erasure;
}

/**
 * Erases every source that can be, but for those of the latest `keep` versions on each ladder: the
 * player's own, or those of a team of theirs.
 */
export async function eraseOldSources(
  context: Context,
  owner: User,
  keep: number,
  teamId?: number,
): Promise<Erasure> {
  const playerId = teamId ?? owner.id;
  requireSayIn(context, owner, playerId);
  const total: Erasure = { submissionIds: [], freedBytes: 0 };
  const all = keptSources(context, playerId);
  const lastVersions = new Map<number, number>();
  for (const { ladderId, version } of all.flatMap(({ versions }) => versions)) {
    lastVersions.set(ladderId, Math.max(version, lastVersions.get(ladderId) ?? 0));
  }
  const isDue = ({ versions, obstacle }: KeptSource): boolean =>
    !obstacle &&
    versions.every(({ ladderId, version }) => version <= (lastVersions.get(ladderId) ?? 0) - keep);

  const due = all.filter(isDue).map(({ hash }) => hash);
  while (due.length > 0) {
    const hashes = due.splice(0, BATCH);
    await setImmediate();
    // One may have been submitted again, or sent into a match, since the list was made.
    const { submissionIds, freedBytes } = inTransaction(context.db, () =>
      erase(context, playerId, keptSources(context, playerId, hashes).filter(isDue)),
    );
    total.submissionIds.push(...submissionIds);
    total.freedBytes += freedBytes;
  }
  await shredDiscarded(context);
  return total;
}

function erase(context: Context, playerId: number, sources: KeptSource[]): Erasure {
  const erasure: Erasure = { submissionIds: [], freedBytes: 0 };
  for (const { hash, bytes, versions } of sources) {
    detach(context, playerId, hash);
    for (const { id } of versions) erasure.submissionIds.push(id);
    erasure.freedBytes += bytes;
    context.events.emit("erased");
  }
  return erasure;
}

function detach(store: Store, playerId: number, sourceHash: string): void {
  const holding = { playerId, sourceHash };
  const standIn = storeStandIn(store, sourceHash, "erased");
  store.db
    .update(submissions)
    .set({ sourceHash: standIn, isErased: true, ...NO_BUILD_WORDS })
    .where(isOfHolding(submissions, holding))
    .run();
  store.db.delete(tests).where(isOfHolding(tests, holding)).run();
  dropUnusedSources(store, [holding]);
}
