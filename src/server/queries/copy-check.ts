import { type PublicPlayer, publicPlayerById, type User } from "../accounts/players";
import { findMember } from "../contests/members";
import type { Store } from "../context";
import type { Check } from "../copies/checker";
import { hasEntrantSource } from "../copies/entrants";
import type { Ranking } from "../copies/ranking";
import type { Overlap } from "../copies/thread";
import type { Submission } from "../database/schema";
import { Refusal } from "../refusal";
import { submissionById } from "../submissions/records";
import { sourceLanguage } from "../submissions/sources";
import type { QueryContext } from "./context";
import { seeContest, seeLadderById, seeLadders, seeSubmission } from "./visibility";

export interface ComparedVersion {
  submissionId: number;
  player: PublicPlayer;
  reference: string | null;
  version: number;
  language: string;
  createdAt: string;
  contest: { ladder: string; name: string };
}

export interface ComparedPair {
  a: ComparedVersion;
  b: ComparedVersion;
  similarity: number;
}

export interface CopyCheck extends Omit<Ranking, "pairs"> {
  status: Check["status"] | "not-run";
  startedAt: string | null;
  /** How many earlier contests it takes in. */
  earlierContests: number;
  pairs: ComparedPair[];
}

export interface SideBySide extends ComparedPair, Overlap {}

const NO_RANKING: Ranking = { pairs: [], entrants: 0, versions: 0, skipped: 0, cut: 0 };

function describe(store: Store, organiser: User, bot: Submission): ComparedVersion {
  const { slug, contest } = seeLadderById(store, organiser, bot.ladderId);
  return {
    submissionId: bot.id,
    player: publicPlayerById(store, bot.playerId),
    reference: findMember(store, bot.ladderId, bot.playerId)?.reference ?? null,
    version: bot.version,
    language: sourceLanguage(store, bot.sourceHash),
    createdAt: bot.createdAt.toISOString(),
    contest: { ladder: slug, name: contest?.name ?? slug },
  };
}

/** The other contests of the same game that began no later than this one. */
function earlierIds(store: Store, organiser: User, slug: string): number[] {
  const { id, game, contest } = seeContest(store, organiser, slug);
  return seeLadders(store, organiser)
    .filter((other) => other.id !== id && other.game === game)
    .filter((other) => other.contest && other.contest.startsAt <= contest.startsAt)
    .map((other) => other.id);
}

export function startCopyCheck(
  context: QueryContext,
  organiser: User,
  { ladder, withEarlier }: { ladder: string; withEarlier: boolean },
): void {
  const { id } = seeContest(context, organiser, ladder);
  if (context.copyChecker.latest(id)?.status === "running") {
    throw new Refusal("conflict", "A copy check of this contest is running. Wait for it to end.");
  }
  void context.copyChecker.start(id, withEarlier ? earlierIds(context, organiser, ladder) : []);
}

/** A contest's latest check, without the pairs that have lost a source since. */
export function copyCheck(context: QueryContext, organiser: User, slug: string): CopyCheck {
  const check = context.copyChecker.latest(seeContest(context, organiser, slug).id);
  const ranking = check?.ranking ?? NO_RANKING;
  const version = (id: number): ComparedVersion =>
    describe(context, organiser, submissionById(context, id));
  return {
    ...ranking,
    status: check?.status ?? "not-run",
    startedAt: check?.startedAt.toISOString() ?? null,
    earlierContests: check ? check.ladderIds.length - 1 : 0,
    pairs: ranking.pairs
      .filter(({ a, b }) => hasEntrantSource(context, a) && hasEntrantSource(context, b))
      .map(({ a, b, similarity }) => ({ a: version(a), b: version(b), similarity })),
  };
}

function noSourceOf(id: number): Refusal {
  return new Refusal("not-found", `Submission ${id} is a house bot, or its source is erased.`);
}

/** What two versions share. The first is in the contest, and the second in it or an earlier one. */
export async function sideBySide(
  context: QueryContext,
  organiser: User,
  query: { ladder: string; a: number; b: number },
): Promise<SideBySide> {
  const { id: ladderId } = seeContest(context, organiser, query.ladder);
  const versionAmong = (id: number, ladderIds: number[]): Submission => {
    const { bot } = seeSubmission(context, organiser, id);
    if (!ladderIds.includes(bot.ladderId)) {
      throw new Refusal("not-found", `Submission ${id} is not in this contest.`);
    }
    if (!hasEntrantSource(context, id)) throw noSourceOf(id);
    return bot;
  };
  const a = versionAmong(query.a, [ladderId]);
  const b = versionAmong(query.b, [ladderId, ...earlierIds(context, organiser, query.ladder)]);
  const versions = { a: describe(context, organiser, a), b: describe(context, organiser, b) };
  // Leaving out the same starters as the check did gives the same similarity.
  const checked = context.copyChecker.latest(ladderId)?.ladderIds ?? [];
  const ladderIds = [...new Set([ladderId, b.ladderId, ...checked])];
  const overlap = await context.copyChecker.overlap(ladderIds, [a.sourceHash, b.sourceHash]);
  if (!overlap) throw noSourceOf(hasEntrantSource(context, a.id) ? b.id : a.id);
  return { ...versions, ...overlap };
}
