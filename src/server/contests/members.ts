import { and, count, eq, inArray, isNotNull } from "drizzle-orm";
import type { User } from "../accounts/players";
import type { Context, Store } from "../context";
import { existing } from "../database/database";
import { type Ladder, members, submissions } from "../database/schema";
import { ladderBySlug } from "../games/ladders";
import { editionFor } from "../queries/visibility";
import { Refusal } from "../refusal";

export type Phase = "upcoming" | "running" | "over";

export interface ContestView {
  name: string;
  description: string;
  startsAt: string;
  endsAt: string;
  phase: Phase;
  needsCode: boolean;
  /** Only for organisers. */
  joinCode: string | null;
  isMember: boolean;
  members: number;
}

export function phaseOf({ startsAt, endsAt }: Ladder): Phase {
  const now = new Date();
  if (startsAt && now < startsAt) return "upcoming";
  return endsAt && now >= endsAt ? "over" : "running";
}

export function contestBySlug(store: Store, slug: string): Ladder {
  const ladder = ladderBySlug(store, slug);
  if (ladder.name === null) throw new Refusal("not-found", `${slug} is a game, not a contest.`);
  return ladder;
}

function isMember({ db }: Store, ladder: Ladder, playerId: number): boolean {
  const isThem = and(eq(members.ladderId, ladder.id), eq(members.playerId, playerId));
  return db.select().from(members).where(isThem).get() !== undefined;
}

/** Does nothing on a standing ladder, which is everyone's. */
export function addMember(
  { db }: Store,
  ladder: Ladder,
  playerId: number,
  reference?: string,
): void {
  if (ladder.name === null) return;
  const insert = db.insert(members).values({ ladderId: ladder.id, playerId, reference });
  const target = [members.ladderId, members.playerId];
  (reference
    ? insert.onConflictDoUpdate({ target, set: { reference } })
    : insert.onConflictDoNothing()
  ).run();
}

export function requireAdmission(store: Store, user: User, ladder: Ladder): void {
  if (ladder.joinCode === null || user.isOrganiser || isMember(store, ladder, user.id)) return;
  throw new Refusal("forbidden", "Join this contest first, with the code from its organiser.");
}

export async function joinContest(
  context: Context,
  user: User,
  { ladder: slug, code = "" }: { ladder: string; code?: string },
): Promise<void> {
  const ladder = contestBySlug(context, slug);
  if (phaseOf(ladder) === "over") throw new Refusal("forbidden", "This contest is over.");
  if (ladder.joinCode !== null) {
    await context.rateLimits.joinCode.spend(String(user.id));
    // Codes are read out and copied from boards, so case and spacing don't count.
    if (code.replace(/[\s-]/g, "").toUpperCase() !== ladder.joinCode) {
      throw new Refusal("forbidden", "That is not this contest's join code.");
    }
  }
  addMember(context, ladder, user.id);
}

/**
 * A first submission joins an open contest, so the count would tell of it. During a freeze it is
 * of those who had submitted by then.
 */
function countMembers({ db }: Store, user: User | null, ladder: Ladder): number {
  const entrantsThen = db
    .select({ id: submissions.playerId })
    .from(submissions)
    .where(and(eq(submissions.ladderId, ladder.id), isNotNull(submissions.frozenStage)));
  const isHeldStill = ladder.joinCode === null && editionFor(user, ladder) === "frozen";
  const isCounted = and(
    eq(members.ladderId, ladder.id),
    isHeldStill ? inArray(members.playerId, entrantsThen) : undefined,
  );
  return existing(db.select({ total: count() }).from(members).where(isCounted).get()).total;
}

export function contestView(store: Store, user: User | null, ladder: Ladder): ContestView | null {
  const { name, description, startsAt, endsAt, joinCode } = ladder;
  if (name === null || !startsAt || !endsAt) return null;
  return {
    name,
    description,
    startsAt: startsAt.toISOString(),
    endsAt: endsAt.toISOString(),
    phase: phaseOf(ladder),
    needsCode: joinCode !== null,
    joinCode: user?.isOrganiser ? joinCode : null,
    isMember: user !== null && isMember(store, ladder, user.id),
    members: countMembers(store, user, ladder),
  };
}
