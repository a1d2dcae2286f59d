import { and, count, desc, eq, isNotNull } from "drizzle-orm";
import type { League } from "@/engine";
import { awaitsFirstSignIn } from "../accounts/links";
import {
  type PublicPlayer,
  publicPlayerById,
  toPublicPlayer,
  type User,
} from "../accounts/players";
import { markingsOf } from "../contests/contests";
import { type Mark, marksOf } from "../contests/marks";
import { membersOf, namesIn } from "../contests/members";
import type { Store } from "../context";
import { existing } from "../database/database";
import {
  type EntryStatus,
  matches,
  type Player,
  type Series,
  type Submission,
  seats,
} from "../database/schema";
import { plannedMatches } from "../series/series";
import { BUSY_STAGES, findEntry, latestSubmission } from "../submissions/records";
import { seeContest } from "./visibility";

/** A person or a team in a contest, as its organisers see them. */
export interface EntryRow {
  player: PublicPlayer;
  reference: string | null;
  /** The team that a person is in. */
  team: PublicPlayer | null;
  /** Null unless it is a team. */
  members: PublicPlayer[] | null;
  status: EntryStatus;
  account: Player["state"];
  isOrganiser: boolean;
  awaitsFirstSignIn: boolean;
}

export interface Pupil extends EntryRow {
  state: "never-submitted" | "not-building" | "faulting" | "in-queue" | "fine" | "suspended";
  /** The compiler's first lines, or the latest fault. */
  why: string | null;
  /** Null until one of their bots has become active. */
  league: League | null;
  latest: { id: number; version: number; createdAt: string } | null;
}

const LOG_LINES_SHOWN = 6;

/** An active bot that faults in more of its matches than this needs help. */
const WORRYING_FAULT_SHARE = 0.1;

export function listEntries(store: Store, organiser: User, slug: string): EntryRow[] {
  return membersOf(store, seeContest(store, organiser, slug).id).map(
    ({ player, teamId, ...member }) => ({
      player: toPublicPlayer(player),
      ...member,
      team: teamId ? publicPlayerById(store, teamId) : null,
      members: player.isTeam ? namesIn(store, player.id) : null,
      account: player.state,
      isOrganiser: player.isOrganiser,
      awaitsFirstSignIn: awaitsFirstSignIn(player),
    }),
  );
}

/** How each entrant of a contest is getting on, judged by their latest submission. */
export function classProgress(store: Store, organiser: User, slug: string): Pupil[] {
  const ladder = seeContest(store, organiser, slug);
  return listEntries(store, organiser, slug)
    .filter(({ account, team }) => account !== "deleted" && !team)
    .map((member) => {
      const bot = latestSubmission(store, member.player.id, ladder.id);
      return {
        ...member,
        ...diagnose(store, bot),
        league: findEntry(store, member.player.id, ladder.id)?.league ?? null,
        latest: bot
          ? { id: bot.id, version: bot.version, createdAt: bot.createdAt.toISOString() }
          : null,
      };
    });
}

function diagnose(store: Store, bot: Submission | undefined): Pick<Pupil, "state" | "why"> {
  if (!bot) return { state: "never-submitted", why: null };
  if (bot.buildLog !== null) {
    return { state: "not-building", why: bot.buildLog.split("\n", LOG_LINES_SHOWN).join("\n") };
  }
  if (bot.isSuspended) return { state: "suspended", why: bot.message };
  const why = bot.message ?? frequentFault(store, bot);
  if (why) return { state: "faulting", why };
  return { state: BUSY_STAGES.includes(bot.stage) ? "in-queue" : "fine", why: null };
}

function frequentFault({ db }: Store, { id }: Submission): string | undefined {
  const isItsSeat = eq(seats.submissionId, id);
  const counted = db
    .select({ played: count(seats.result), faults: count(seats.fault) })
    .from(seats)
    .where(isItsSeat);
  const { played, faults } = existing(counted.get());
  if (faults <= played * WORRYING_FAULT_SHARE) return undefined;
  const latest = db
    .select({ seat: seats.seat, outcome: matches.outcome })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(and(isItsSeat, isNotNull(seats.fault)))
    .orderBy(desc(seats.matchId))
    .get();
  const fault = latest?.outcome?.faults[latest.seat];
  return `It has faulted in ${faults} matches. The last time was on turn ${fault?.turn}: ${fault?.detail}`;
}

export interface Marks {
  status: Series["status"];
  played: number;
  planned: number;
  leagues: League[];
  marks: Mark[];
}

/** Null until the marking is started. */
export function classMarks(store: Store, organiser: User, slug: string): Marks | null {
  const { contest } = seeContest(store, organiser, slug);
  const [marking] = markingsOf(store, contest.ladderId);
  if (marking?.plan.kind !== "marks") return null;
  return {
    status: marking.status,
    played: marking.summary?.played ?? 0,
    planned: plannedMatches(marking),
    leagues: marking.plan.gates.map(({ league }) => league),
    marks: marksOf(store, contest),
  };
}
