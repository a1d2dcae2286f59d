import { type PublicPlayer, toPublicPlayer, type User } from "../accounts/players";
import { namesIn } from "../contests/members";
import { lookup } from "../database/prepared";
import { entries } from "../database/schema";
import { gameById, houseDescription } from "../games/games";
import { submissionById } from "../submissions/records";
import type { QueryContext } from "./context";
import { latestSubmissions, type SubmissionSummary, summariseAll } from "./submissions";
import { seeActiveId, seePlayer } from "./visibility";

const SUBMISSIONS_SHOWN = 30;

export interface Profile extends PublicPlayer {
  isOrganiser: boolean;
  /** Null unless it is a team. */
  members: PublicPlayer[] | null;
  /** How a house bot plays. */
  description: string | null;
  joinedAt: string;
  /** One for each ladder that the player is on. */
  activeBots: SubmissionSummary[];
  recentSubmissions: SubmissionSummary[];
}

const selectEntries = lookup(entries, "playerId");

export function profile(context: QueryContext, user: User | null, id: number): Profile {
  const player = seePlayer(context, user, id);
  const activeBots = selectEntries(context)
    .all({ playerId: id })
    .flatMap((entry) => seeActiveId(context, user, entry) ?? [])
    .sort((a, b) => b - a)
    .map((activeId) => submissionById(context, activeId));
  return {
    ...toPublicPlayer(player),
    isOrganiser: player.isOrganiser,
    members: player.isTeam ? namesIn(context, id) : null,
    description: player.houseGame && houseDescription(gameById(context, player.houseGame), player),
    joinedAt: player.createdAt.toISOString(),
    activeBots: summariseAll(context, user, activeBots),
    recentSubmissions: latestSubmissions(context, user, { playerId: id, limit: SUBMISSIONS_SHOWN }),
  };
}
