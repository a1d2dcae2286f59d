import { readSignInToken } from "../accounts/links";
import { type PublicPlayer, playerById, toPublicPlayer, toUser } from "../accounts/players";
import type { Store } from "../context";
import { seeLadderById } from "./visibility";

export interface LinkPreview {
  player: PublicPlayer;
  /** The contest that it leads to. */
  contest: { ladder: string; name: string } | null;
}

/** Whom a sign-in link is for, without spending it. Its holder sees what that player would. */
export function previewLink(store: Store, token: string): LinkPreview {
  const { playerId, ladderId } = readSignInToken(store, token);
  const player = playerById(store, playerId);
  const ladder = ladderId ? seeLadderById(store, toUser(player), ladderId) : undefined;
  const contest = ladder?.contest ? { ladder: ladder.slug, name: ladder.contest.name } : null;
  return { player: toPublicPlayer(player), contest };
}
