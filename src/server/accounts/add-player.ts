import type { Store } from "../context";
import { inTransaction } from "../database/database";
import { lastSiteUrl } from "../settings";
import { createSignInToken } from "./links";
import { insertPerson } from "./players";
import { createToken } from "./tokens";

export interface AddedPlayer {
  name: string;
  token: string;
  signInLink: string;
}

/** Makes an account with no password, which its owner opens by the link or uses by the token. */
export function addPlayer(
  store: Store,
  { name, isOrganiser, url }: { name: string; isOrganiser: boolean; url?: string },
): AddedPlayer {
  return inTransaction(store.db, () => {
    const player = insertPerson(store, { name, isOrganiser });
    const linkPath = `/link/${createSignInToken(store, player.id)}`;
    return {
      name: player.name,
      token: createToken(store, player.id, "From the organiser").token,
      signInLink: new URL(linkPath, url ?? lastSiteUrl(store)).href,
    };
  });
}
