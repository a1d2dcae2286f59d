import { and, asc, eq, getTableColumns, ne } from "drizzle-orm";
import { type PublicPlayer, toPublicPlayer, type User } from "../accounts/players";
import type { Context, Store } from "../context";
import {
  placeholder,
  prepared,
  preparedByShape,
  preparedInsert,
  preparedUpdate,
} from "../database/prepared";
import {
  type Contest,
  contests,
  type EntryStatus,
  members,
  type Player,
  players,
} from "../database/schema";
import { Refusal } from "../refusal";
import { contestBySlug, phaseOf } from "./contests";

export interface Member {
  player: Player;
  /** What the roster gave beside the name. */
  reference: string | null;
  status: EntryStatus;
  /** Null for an entrant: a team, or a player who is in none. */
  teamId: number | null;
}

export const MEMBER_COLUMNS = {
  player: players,
  reference: members.reference,
  status: members.status,
  teamId: members.teamId,
};

const IS_IN_CONTEST = eq(members.ladderId, placeholder("ladderId"));
const IS_MEMBERSHIP = and(IS_IN_CONTEST, eq(members.playerId, placeholder("playerId")));

const MEMBERS_WANTED = {
  all: IS_IN_CONTEST,
  one: IS_MEMBERSHIP,
  team: eq(members.teamId, placeholder("teamId")),
};

const selectMembers = preparedByShape(({ db }, wanted: keyof typeof MEMBERS_WANTED) =>
  db
    .select(MEMBER_COLUMNS)
    .from(members)
    .innerJoin(players, eq(players.id, members.playerId))
    .where(MEMBERS_WANTED[wanted])
    .orderBy(asc(players.nameKey))
    .prepare(),
);

/** People and teams alike, by name. */
export function membersOf(store: Store, ladderId: number): Member[] {
  return selectMembers(store, "all").all({ ladderId });
}

export function teammatesIn(store: Store, teamId: number): Member[] {
  return selectMembers(store, "team").all({ teamId });
}

/** Empty for an id that is no team's. */
export function namesIn(store: Store, teamId: number): PublicPlayer[] {
  return teammatesIn(store, teamId).map(({ player }) => toPublicPlayer(player));
}

/** The people behind an entrant: a team's members, or else the one player. */
export function peopleOf(store: Store, entrant: Member): Member[] {
  return entrant.player.isTeam ? teammatesIn(store, entrant.player.id) : [entrant];
}

export function findMember(store: Store, ladderId: number, playerId: number): Member | undefined {
  return selectMembers(store, "one").get({ ladderId, playerId });
}

export function requireMember(store: Store, contest: Contest, playerId: number): Member {
  const member = findMember(store, contest.ladderId, playerId);
  if (!member) throw new Refusal("not-found", `Player ${playerId} is not in this contest.`);
  return member;
}

const selectNonCompetitors = prepared(({ db }) => {
  const isOut = and(IS_IN_CONTEST, ne(members.status, "competing"));
  return db.select({ id: members.playerId }).from(members).where(isOut).prepare();
});

/** The players on a ladder whose bots have no place. On a standing ladder there are none. */
export function nonCompetitorIds(store: Store, ladderId: number): Set<number> {
  return new Set(
    selectNonCompetitors(store)
      .all({ ladderId })
      .map(({ id }) => id),
  );
}

export function contestsOf({ db }: Store, playerId: number): Contest[] {
  return db
    .select(getTableColumns(contests))
    .from(members)
    .innerJoin(contests, eq(contests.ladderId, members.ladderId))
    .where(eq(members.playerId, playerId))
    .all();
}

const insertMember = preparedInsert(members);
const setMember = preparedUpdate(members, IS_MEMBERSHIP);

/** An organiser can read everyone's code, and so plays out of competition. */
export function addMember(
  store: Store,
  { ladderId }: Contest,
  { id: playerId, isOrganiser }: Pick<Player, "id" | "isOrganiser">,
): void {
  const status = isOrganiser ? "out-of-competition" : "competing";
  if (!findMember(store, ladderId, playerId)) insertMember(store, { ladderId, playerId, status });
}

export function updateMember(
  store: Store,
  ladderId: number,
  playerId: number,
  change: Partial<typeof members.$inferSelect>,
): void {
  setMember(store, { ladderId, playerId }, change);
}

export function removeMember({ db }: Store, ladderId: number, playerId: number): void {
  db.delete(members).where(IS_MEMBERSHIP).run({ ladderId, playerId });
}

/** A deleted account keeps its row in contests that have ended, with nothing that tells who it was. */
export function forgetMember(store: Store, playerId: number): void {
  for (const contest of contestsOf(store, playerId)) {
    const { ladderId } = contest;
    if (phaseOf(contest) !== "over") removeMember(store, ladderId, playerId);
    else updateMember(store, ladderId, playerId, { reference: null, email: null });
  }
}

export const BARRED_STATUSES: EntryStatus[] = ["withdrawn", "disqualified"];

export function isBarred(status?: EntryStatus): status is "withdrawn" | "disqualified" {
  return BARRED_STATUSES.some((barred) => barred === status);
}

export function requireAdmission(store: Store, user: User, contest: Contest): void {
  const member = findMember(store, contest.ladderId, user.id);
  if (isBarred(member?.status)) {
    throw new Refusal(
      "forbidden",
      `An organiser has ${member?.status} your entry in this contest.`,
    );
  }
  if (contest.joinCode === null || user.isOrganiser || member) return;
  throw new Refusal("forbidden", "Join this contest first, with the code from its organiser.");
}

export async function joinContest(
  context: Context,
  user: User,
  { ladder: slug, code = "" }: { ladder: string; code?: string },
): Promise<void> {
  const contest = contestBySlug(context, slug);
  if (phaseOf(contest) === "over") throw new Refusal("forbidden", "This contest is over.");
  if (contest.joinCode !== null) {
    await context.rateLimits.joinCode.spend(String(user.id));
    // Codes are read out and copied from boards, so case and spacing don't count.
    if (code.replace(/[\s-]/g, "").toUpperCase() !== contest.joinCode) {
      throw new Refusal("forbidden", "That is not this contest's join code.");
    }
  }
  addMember(context, contest, user);
}
