import { randomInt } from "node:crypto";
import { and, eq, inArray } from "drizzle-orm";
import { at, LEAGUE_NAMES, type League, range } from "@/engine";
import { act, titleOf } from "../accounts/action-log";
import { cleanName } from "../accounts/names";
import type { User } from "../accounts/players";
import type { Context, Store } from "../context";
import { type Ladder, ladders, series } from "../database/schema";
import { gameById, updateLadder, updateLeague } from "../games/ladders";
import { insertLadder } from "../ladder/founding";
import { Refusal } from "../refusal";
import { contestBySlug } from "./members";

interface NewContest {
  name: string;
  description: string;
  game: string;
  startsAt: Date;
  endsAt: Date;
  needsCode: boolean;
  allowsBronzeStart: boolean;
  rankingMatches: number;
  /** A league with no time of its own opens with the one below it. */
  opensAt: Partial<Record<(typeof SCHEDULED_LEAGUES)[number], Date>>;
}

const SCHEDULED_LEAGUES = ["wood-1", "bronze", "silver"] as const;

/** No 0, O, 1, I or L, which are misread from a projector. */
const CODE_CHARACTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH = 6;

/** Addresses under /contests that are pages of their own. */
const RESERVED_SLUGS = ["new"];

export function createContest(
  context: Context,
  organiser: User,
  contest: NewContest,
): { ladder: string } {
  const { description, startsAt, endsAt, allowsBronzeStart, rankingMatches } = contest;
  const game = gameById(context, contest.game);
  const name = cleanName(contest.name);
  requireSaneEnd(startsAt, endsAt);
  const schedule = leagueSchedule(contest);
  return act(context, organiser, { text: `created ${titleOf({ name, slug: "" })}` }, () => {
    const slug = freeSlug(context, name);
    const joinCode = contest.needsCode ? newJoinCode() : null;
    const dated = { slug, name, description, joinCode, startsAt, endsAt };
    const ladder = insertLadder(context, game, { ...dated, allowsBronzeStart, rankingMatches });
    for (const [league, opensAt] of schedule) {
      updateLeague(context, { ladderId: ladder.id, league }, { isOpen: false, opensAt });
    }
    return { ladder: slug };
  });
}

function requireSaneEnd(startsAt: Date | null, endsAt: Date): void {
  if (startsAt && endsAt <= startsAt)
    throw new Refusal("invalid", "A contest must end after it starts.");
  if (endsAt <= new Date()) throw new Refusal("invalid", "That end is in the past.");
}

function leagueSchedule({ opensAt, endsAt }: NewContest): [League, Date][] {
  const schedule: [League, Date][] = [];
  for (const league of SCHEDULED_LEAGUES) {
    const below = schedule.at(-1)?.[1];
    const time = opensAt[league] ?? below;
    if (!time) continue;
    if ((below && time < below) || time >= endsAt) {
      const name = LEAGUE_NAMES[league];
      throw new Refusal(
        "invalid",
        `${name} must open before the end, and not before the league below it.`,
      );
    }
    schedule.push([league, time]);
  }
  return schedule;
}

function newJoinCode(): string {
  return range(CODE_LENGTH)
    .map(() => at(CODE_CHARACTERS, randomInt(CODE_CHARACTERS.length)))
    .join("");
}

function freeSlug({ db }: Store, name: string): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const base = plain.match(/[a-z0-9]+/g)?.join("-") ?? "contest";
  const taken = db
    .select({ slug: ladders.slug })
    .from(ladders)
    .all()
    .map(({ slug }) => slug);
  let slug = base;
  for (let n = 2; [...taken, ...RESERVED_SLUGS].includes(slug); n++) slug = `${base}-${n}`;
  return slug;
}

/** Moves the deadline, even one that has passed, until a final or marks depend on it. */
export function moveDeadline(context: Context, organiser: User, slug: string, endsAt: Date): void {
  const ladder = contestBySlug(context, slug);
  requireSaneEnd(ladder.startsAt, endsAt);
  requireNoVerdict(context, ladder);
  const text = `moved the deadline of ${titleOf(ladder)} to ${endsAt.toISOString()}`;
  act(context, organiser, { text }, () => updateLadder(context, ladder.id, { endsAt }));
}

function requireNoVerdict({ db }: Store, ladder: Ladder): void {
  const isVerdict = and(eq(series.ladderId, ladder.id), inArray(series.kind, ["final", "marks"]));
  if (db.select().from(series).where(isVerdict).get()) {
    throw new Refusal(
      "conflict",
      "It is too late for that: the final or the marking has been started.",
    );
  }
}
