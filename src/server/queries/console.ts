// The lists of the organisers' console.

import { and, asc, desc, eq, lt, ne, type SQL } from "drizzle-orm";
import {
  IS_PERSON,
  isNamedLike,
  type PublicPlayer,
  publicPlayerById,
  toUser,
  type User,
} from "../accounts/players";
import type { GameStore, Store } from "../context";
import {
  actions,
  type Match,
  type MatchKind,
  matches,
  players,
  type Submission,
  submissions,
} from "../database/schema";
import { nameOfGame } from "../games/games";
import { countedSeatsOf, seatsOf } from "../matches/records";
import { IS_FAILED_BUILD, IS_FAILED_MATCH } from "../scheduler/failures";
import { type Entrant, entrantOf } from "../series/series";
import { seeContest, seeLadderById, seeLadders } from "./visibility";

export interface PersonRow {
  id: number;
  name: string;
  isOrganiser: boolean;
  isDisabled: boolean;
  hasPassword: boolean;
  joinedAt: string;
}

const PAGE_SIZE = 50;
const ACTIONS_SHOWN = 100;

export function findPeople(
  { db }: Store,
  { search, page }: { search: string; page: number },
): { people: PersonRow[]; hasMore: boolean } {
  const found = db
    .select()
    .from(players)
    .where(and(IS_PERSON, ne(players.state, "deleted"), isNamedLike(search)))
    .orderBy(asc(players.nameKey))
    .limit(PAGE_SIZE + 1)
    .offset((page - 1) * PAGE_SIZE)
    .all();
  const people = found.slice(0, PAGE_SIZE).map((player) => ({
    ...toUser(player),
    isDisabled: player.state === "disabled",
    joinedAt: player.createdAt.toISOString(),
  }));
  return { people, hasMore: found.length > PAGE_SIZE };
}

interface LadderRow {
  ladder: string;
  game: string;
  gameName: string;
  contest: string | null;
  isPaused: boolean;
  isArchived: boolean;
}

export function listLadders(store: GameStore, organiser: User): LadderRow[] {
  return seeLadders(store, organiser).map((ladder) => ({
    ladder: ladder.slug,
    game: ladder.game,
    gameName: nameOfGame(store, ladder),
    contest: ladder.contest?.name ?? null,
    isPaused: ladder.isPaused,
    isArchived: ladder.contest?.isArchived ?? false,
  }));
}

export interface Action {
  id: number;
  organiser: PublicPlayer;
  /** It follows the organiser's name, and the subject's name, if there is one, follows it. */
  text: string;
  subject: PublicPlayer | null;
  /** Whether it came after a contest's results were recorded, and may have changed them. */
  isCorrection: boolean;
  at: string;
}

function readActions(store: Store, condition: SQL | undefined): Action[] {
  return store.db
    .select()
    .from(actions)
    .where(condition)
    .orderBy(desc(actions.id))
    .limit(ACTIONS_SHOWN)
    .all()
    .map(({ id, organiserId, text, subjectId, correctedLadderId, createdAt }) => ({
      id,
      organiser: publicPlayerById(store, organiserId),
      text,
      subject: subjectId ? publicPlayerById(store, subjectId) : null,
      isCorrection: correctedLadderId !== null,
      at: createdAt.toISOString(),
    }));
}

export function listActions(store: Store, before?: number): Action[] {
  return readActions(store, before ? lt(actions.id, before) : undefined);
}

export function listCorrections(store: Store, organiser: User, slug: string): Action[] {
  return readActions(store, eq(actions.correctedLadderId, seeContest(store, organiser, slug).id));
}

/** A build or match that failed again and again for a reason of ours. No bot loses by it. */
export interface Failure {
  kind: "build" | "match";
  /** The match's id, or the submission's for a build. */
  id: number;
  /** The submission that was waiting for it. */
  submissionId: number;
  ladder: string;
  /** Null for a build. */
  matchKind: MatchKind | null;
  /** The bots in it, by seat. */
  bots: Entrant[];
  /** The seats that an organiser may rule to have lost it: those of its challenger and one rival. */
  mayForfeit: number[];
  message: string;
}

const FAILURES_SHOWN = 100;

export function listFailures(store: Store, organiser: User): Failure[] {
  const { db } = store;
  const slugOf = (ladderId: number): string => seeLadderById(store, organiser, ladderId).slug;
  const builds = db.select().from(submissions).where(IS_FAILED_BUILD).limit(FAILURES_SHOWN).all();
  const failed = db.select().from(matches).where(IS_FAILED_MATCH).limit(FAILURES_SHOWN).all();
  const ofBuild = ({ id, ladderId, failure }: Submission): Failure => ({
    kind: "build",
    id,
    submissionId: id,
    ladder: slugOf(ladderId),
    matchKind: null,
    bots: [entrantOf(store, id)],
    mayForfeit: [],
    message: failure ?? "",
  });
  const ofMatch = ({ id, ladderId, kind, challengerId, failure, slot }: Match): Failure => ({
    kind: "match",
    id,
    submissionId: challengerId,
    ladder: slugOf(ladderId),
    matchKind: kind,
    bots: seatsOf(store, id).map(({ submissionId }) => entrantOf(store, submissionId)),
    mayForfeit:
      kind === "ranking" || slot?.table ? [] : countedSeatsOf(store, id).map(({ seat }) => seat),
    message: failure ?? "",
  });
  return [...builds.map(ofBuild), ...failed.map(ofMatch)];
}
