// What a freeze hides, and from whom. Every read of a ladder's results goes through here.
import { type SQL, sql } from "drizzle-orm";
import { maySeePrivate, type User } from "../accounts/players";
import type { Store } from "../context";
import {
  type Edition,
  type Ladder,
  matches,
  type Submission,
  submissions,
} from "../database/schema";
import { ladderById } from "../games/ladders";
import { Refusal } from "../refusal";
import { type Entry, findSubmission } from "../submissions/records";

/** Which ratings a user is shown. During a freeze even one's own stand still. */
export function editionFor(user: User | null, ladder: Ladder): Edition {
  return ladder.frozenAt && !user?.isOrganiser ? "frozen" : "live";
}

export function activeIdIn(edition: Edition, entry: Entry): number | null {
  return edition === "frozen" ? entry.frozenActiveId : entry.activeId;
}

export function isMatchVisibleTo(user: User | null): SQL | undefined {
  if (user?.isOrganiser) return undefined;
  return sql`(not ${matches.isSealed} or exists (
    select 1 from seats own where own.match_id = ${matches.id} and own.player_id = ${user?.id ?? null}
  ))`;
}

/** The submissions that `asSeenBy` shows. A list that filtered after its limit would lose rows. */
export function isSubmissionVisibleTo(user: User | null): SQL | undefined {
  if (user?.isOrganiser) return undefined;
  return sql`(${submissions.frozenStage} is not null or ${submissions.playerId} is ${user?.id ?? null}
    or ${submissions.ladderId} in (select id from ladders where frozen_at is null))`;
}

export function noSuchMatch(id: number): Refusal {
  return new Refusal("not-found", `There is no played match ${id}, or a freeze hides it.`);
}

export interface SeenSubmission {
  user: User | null;
  ladder: Ladder;
  bot: Submission;
  /** False when `bot` is as it stood at a freeze. */
  isCurrent: boolean;
}

/** During a freeze, another player's bot is seen as it was then, and a later one not at all. */
export function asSeenBy(
  store: Store,
  user: User | null,
  bot: Submission,
): SeenSubmission | undefined {
  const ladder = ladderById(store, bot.ladderId);
  if (!ladder.frozenAt || maySeePrivate(user, bot.playerId)) {
    return { user, ladder, bot, isCurrent: true };
  }
  const { frozenStage: stage, frozenLeague: league } = bot;
  if (!stage || !league) return undefined;
  const message = stage === "rejected" ? bot.message : null;
  return { user, ladder, bot: { ...bot, stage, league, message }, isCurrent: false };
}

export function seeSubmission(store: Store, user: User | null, id: number): SeenSubmission {
  const bot = findSubmission(store, id);
  const seen = bot && asSeenBy(store, user, bot);
  if (!seen) throw new Refusal("not-found", `There is no submission ${id}, or a freeze hides it.`);
  return seen;
}
