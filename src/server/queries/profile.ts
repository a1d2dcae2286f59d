import { eq, inArray } from "drizzle-orm";
import { findPlayer, type PublicPlayer, toPublicPlayer, type User } from "../accounts/players";
import { entries, submissions } from "../database/schema";
import { gameById, houseDescription } from "../games/games";
import { Refusal } from "../refusal";
import type { QueryContext } from "./context";
import { type SubmissionSummary, summariseSubmissions } from "./submissions";
import { seeActiveId } from "./visibility";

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

export function profile(context: QueryContext, user: User | null, id: number): Profile {
  const player = findPlayer(context, id);
  if (!player) throw new Refusal("not-found", `There is no player ${id}.`);
  const activeIds = context.db
    .select()
    .from(entries)
    .where(eq(entries.playerId, id))
    .all()
    .flatMap((entry) => seeActiveId(context, user, entry) ?? []);
  const isActive = inArray(submissions.id, activeIds);
  const isTheirs = eq(submissions.playerId, id);
  return {
    ...toPublicPlayer(player),
    isOrganiser: player.isOrganiser,
    description: player.houseGame && houseDescription(gameById(context, player.houseGame), player),
    joinedAt: player.createdAt.toISOString(),
    activeBots: summariseSubmissions(context, user, isActive, activeIds.length),
    recentSubmissions: summariseSubmissions(context, user, isTheirs, SUBMISSIONS_SHOWN),
  };
}
