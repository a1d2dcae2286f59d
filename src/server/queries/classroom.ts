import { and, asc, count, desc, eq, isNotNull } from "drizzle-orm";
import { at, type League, sum } from "@/engine";
import { type PublicPlayer, toPublicPlayer } from "../accounts/players";
import { contestBySlug } from "../contests/members";
import type { Store } from "../context";
import { existing } from "../database/database";
import {
  type Ladder,
  matches,
  members,
  players,
  type Series,
  type Submission,
  seats,
} from "../database/schema";
import { entrantsOf, plannedMatches, seriesOn } from "../series/series";
import { BUSY_STAGES, findEntry, latestSubmission } from "../submissions/records";

interface Member {
  player: PublicPlayer;
  /** What the roster gave beside the name. */
  reference: string | null;
}

export interface Pupil extends Member {
  state: "never-submitted" | "not-building" | "faulting" | "in-queue" | "fine";
  /** The compiler's first lines, or the latest fault. */
  why: string | null;
  /** Null until one of their bots has become active. */
  league: League | null;
  latest: { id: number; version: number; createdAt: string } | null;
}

const LOG_LINES_SHOWN = 6;

/** An active bot that faults in more of its matches than this needs help. */
const WORRYING_FAULT_SHARE = 0.1;

export function membersOf({ db }: Store, ladder: Ladder): Member[] {
  return db
    .select({ player: players, reference: members.reference })
    .from(members)
    .innerJoin(players, eq(players.id, members.playerId))
    .where(eq(members.ladderId, ladder.id))
    .orderBy(asc(players.nameKey))
    .all()
    .map(({ player, reference }) => ({ player: toPublicPlayer(player), reference }));
}

/** How each member of a contest is getting on, judged by their latest submission. */
export function classProgress(store: Store, slug: string): Pupil[] {
  const ladder = contestBySlug(store, slug);
  return membersOf(store, ladder).map((member) => {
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

export interface Mark extends Member {
  /** Null for a member with no working bot, whose mark is 0. */
  submissionId: number | null;
  /** The percentage of the points taken at each gate, in the order of `leagues`. */
  percentages: number[];
  /** Their mean. */
  mark: number;
}

export interface Marks {
  status: Series["status"];
  played: number;
  planned: number;
  leagues: League[];
  marks: Mark[];
}

function toPercentage(share: number): number {
  return Math.round(share * 1000) / 10;
}

/** Null until the marking is started. */
export function classMarks(store: Store, slug: string): Marks | null {
  const ladder = contestBySlug(store, slug);
  const [row] = seriesOn(store, ladder.id, "marks");
  if (row?.plan.kind !== "marks") return null;
  const { status, summary, plan, entrants } = row;
  const playerIds = entrantsOf(store, row).map(({ player }) => player.id);
  const shares = summary?.kind === "marks" ? summary.shares : [];
  const marks = membersOf(store, ladder).map((member): Mark => {
    const index = playerIds.indexOf(member.player.id);
    const own = shares[index] ?? plan.gates.map(() => 0);
    const mark = toPercentage(sum(own) / Math.max(1, own.length));
    return {
      ...member,
      submissionId: index < 0 ? null : at(entrants, index),
      percentages: own.map(toPercentage),
      mark,
    };
  });
  const planned = plannedMatches(row);
  return {
    status,
    played: summary?.played ?? 0,
    planned,
    leagues: plan.gates.map(({ league }) => league),
    marks,
  };
}
