import { and, eq } from "drizzle-orm";
import { higherLeague, isAbove, LEAGUE_NAMES, type League } from "@/engine";
import type { LanguageId } from "@/runner/source";
import { playerById, type User } from "../accounts/players";
import { findContest, phaseOf } from "../contests/contests";
import { addMember, requireAdmission } from "../contests/members";
import { ownTeamId } from "../contests/team-moves";
import { hasTeams } from "../contests/teams";
import type { Context, Store } from "../context";
import { existing, inTransaction } from "../database/database";
import { type Contest, type Ladder, submissions } from "../database/schema";
import { syncCommits } from "../database/write-ahead-log";
import { entrantIdOf } from "../entrants";
import { type LadderAddress, ladderById } from "../games/ladders";
import { findLeague, lowestLeagueOf } from "../games/leagues";
import { seeLadder } from "../queries/visibility";
import { Refusal } from "../refusal";
import { cleanLabel, type Label } from "../submissions/label";
import { requireQuota } from "../submissions/quota";
import { keptSubmission, RETIRED_STAGES } from "../submissions/records";
import { sourceLanguage, storeSource } from "../submissions/sources";
import { readUpload, requireSafeToRun, requireToolchain, type Upload } from "../submissions/upload";
import { describeTime } from "../time";

interface NewSubmission extends LadderAddress, Upload, Partial<Label> {
  /** `bronze`, to skip the wood leagues for good. */
  league?: League;
}

/** A source that is ready to be submitted. */
interface Offer {
  language: LanguageId;
  fileName?: string | null;
  /** Called in the submission's transaction. It gives the hash under which the source is stored. */
  store(): string;
}

/** What a source is submitted as. */
interface Terms {
  ladder: Ladder;
  wanted?: League;
  label: Partial<Label>;
}

/** Stores a bot safely and queues its build. The player's active bot plays on until this one is checked. */
export async function submit(
  context: Context,
  author: User,
  request: NewSubmission,
): Promise<{ id: number }> {
  const read = async (): Promise<Offer> => {
    const source = await readUpload(request);
    return {
      language: source.language,
      fileName: source.ownName,
      store: () => storeSource(context, source),
    };
  };
  return accept(context, author, read, {
    ladder: seeLadder(context, author, request),
    wanted: request.league,
    label: cleanLabel(request),
  });
}

/** Submits one of the player's own bots again, as their newest version, with a copy of its label. */
export async function resubmit(
  context: Context,
  author: User,
  id: number,
  change: Partial<Label> = {},
): Promise<{ id: number }> {
  const { ladderId, sourceHash, fileName, name, note } = keptSubmission(context, author, id);
  const language = sourceLanguage(context, sourceHash);
  // It may have been erased meanwhile.
  const store = (): string => keptSubmission(context, author, id).sourceHash;
  const read = async (): Promise<Offer> => ({ language, fileName, store });
  return accept(context, author, read, {
    ladder: ladderById(context, ladderId),
    label: { name, note, ...cleanLabel(change) },
  });
}

async function accept(
  context: Context,
  author: User,
  read: () => Promise<Offer>,
  terms: Terms,
): Promise<{ id: number }> {
  const { ladder } = terms;
  const contest = findContest(context, ladder.id);
  if (contest) requireOpen(contest);
  requireShown(ladder, author);
  requireMayPlay(context, author, contest);
  await context.rateLimits.submission.spend(String(entrantIdOf(context, author, ladder.id)));
  const source = await read();
  requireToolchain(context, source.language);
  const id = inTransaction(context.db, () => {
    requireMayPlay(context, author, contest);
    const playerId = contest ? enter(context, contest, author) : author.id;
    const senderId = playerId === author.id ? null : author.id;
    return insertSubmission(context, { ...terms, playerId, senderId, source });
  });
  context.events.emit("work");
  await syncCommits(context.db);
  return { id };
}

/** This is asked again once an upload has been read, since an organiser may act meanwhile. */
export function requireMayPlay(context: Context, author: User, contest?: Contest): void {
  requireActive(context, author);
  if (contest) requireAdmission(context, author, contest);
  requireSafeToRun(context, author);
}

export function requireActive(store: Store, author: User): void {
  if (playerById(store, author.id).state !== "active") {
    throw new Refusal("forbidden", "This account is disabled or deleted.");
  }
}

/** An organiser can try a hidden game out. Its contests have ladders of their own, and go on. */
export function requireShown({ isHidden }: Ladder, author: User): void {
  if (!isHidden || author.isOrganiser) return;
  throw new Refusal("forbidden", "An organiser has hidden this game, so its ladder takes no bots.");
}

function requireOpen(contest: Contest): void {
  const phase = phaseOf(contest);
  if (phase === "upcoming") {
    throw new Refusal("forbidden", `This contest opens at ${describeTime(contest.startsAt)}.`);
  }
  if (phase === "over") {
    const closed = `This contest closed at ${describeTime(contest.endsAt)}`;
    throw new Refusal("forbidden", `${closed}, so your bot was not submitted.`);
  }
}

/**
 * Gives the entrant whose bot it is. One that came in time counts even if it is read after the
 * deadline, until the record is made.
 */
function enter(context: Context, { ladderId }: Contest, author: User): number {
  const contest = existing(findContest(context, ladderId));
  if (contest.recordedAt) requireOpen(contest);
  addMember(context, contest, author);
  return hasTeams(contest) ? ownTeamId(context, contest, author.id) : author.id;
}

function insertSubmission(
  context: Context,
  bot: Terms & { playerId: number; senderId: number | null; source: Offer },
): number {
  const { ladder, playerId, senderId, source, wanted, label } = bot;
  const earlier = context.db
    .select({ league: submissions.league, stage: submissions.stage })
    .from(submissions)
    .where(and(eq(submissions.playerId, playerId), eq(submissions.ladderId, ladder.id)))
    .all();
  // Bots that are still waiting count too, so that a quick second upload keeps a start in Bronze.
  const reached = earlier
    .filter(({ stage }) => !RETIRED_STAGES.includes(stage))
    .reduce<League>(
      (highest, { league }) => higherLeague(highest, league),
      lowestLeagueOf(context, ladder.id),
    );
  const row = {
    ladderId: ladder.id,
    playerId,
    senderId,
    version: earlier.length + 1,
    sourceHash: source.store(),
    fileName: source.fileName,
    ...label,
    league: startingLeague(context, ladder, reached, wanted),
    stage: "queued" as const,
  };
  const { id } = context.db.insert(submissions).values(row).returning().get();
  requireQuota(context, row);
  return id;
}

function startingLeague(
  context: Context,
  ladder: Ladder,
  reached: League,
  wanted: League | undefined,
): League {
  if (!wanted || !isAbove(wanted, reached)) return reached;
  if (wanted !== "bronze") {
    throw new Refusal(
      "invalid",
      `You can't start in ${LEAGUE_NAMES[wanted]}. Only "bronze" can be chosen; the rest are earned.`,
    );
  }
  if (!ladder.allowsBronzeStart) {
    throw new Refusal(
      "forbidden",
      `On this ladder, everyone starts in ${LEAGUE_NAMES[lowestLeagueOf(context, ladder.id)]}.`,
    );
  }
  if (!findLeague(context, ladder.id, wanted)?.isOpen) {
    throw new Refusal("forbidden", "Bronze has not opened yet.");
  }
  return wanted;
}
