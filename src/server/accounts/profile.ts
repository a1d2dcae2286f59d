import { eq, inArray } from "drizzle-orm";
import type { Context } from "../context";
import { entries, submissions } from "../database/schema";
import { houseDescription } from "../ladder/overview";
import { Refusal } from "../refusal";
import { type SubmissionSummary, summariseSubmissions } from "../submissions/summaries";
import { findPlayer, type PublicPlayer, toPublicPlayer } from "./players";

const SUBMISSIONS_SHOWN = 30;

export interface Profile extends PublicPlayer {
  isOrganiser: boolean;
  /** How a house bot plays. */
  description: string | null;
  joinedAt: string;
  /** One for each ladder that the player is on. */
  activeBots: SubmissionSummary[];
  recentSubmissions: SubmissionSummary[];
}

export function profile(context: Context, id: number): Profile {
  const player = findPlayer(context, id);
  if (!player) throw new Refusal("not-found", `There is no player ${id}.`);
  const activeIds = context.db
    .select()
    .from(entries)
    .where(eq(entries.playerId, id))
    .all()
    .map(({ activeId }) => activeId);
  const isActive = inArray(submissions.id, activeIds);
  const isTheirs = eq(submissions.playerId, id);
  return {
    ...toPublicPlayer(player),
    isOrganiser: player.isOrganiser,
    description: player.houseGame && houseDescription(context, player.houseGame, player.name),
    joinedAt: player.createdAt.toISOString(),
    activeBots: summariseSubmissions(context, isActive, activeIds.length),
    recentSubmissions: summariseSubmissions(context, isTheirs, SUBMISSIONS_SHOWN),
  };
}
