import { cache } from "react";
import { api } from "@/api/server";
import type { User } from "@/api/types";
import { capabilities } from "@/app/lookups";

export const ownIdentity = cache(async () => (await (await api()).accounts.identity()).identity);

export async function canUsePassword(user: User): Promise<boolean> {
  return user.isOrganiser || !(await capabilities()).signInProvider?.isOnlyWayIn;
}

/** Whether the user came in by a link, and a password is what would let them in again. */
export async function needsPassword(user: User): Promise<boolean> {
  return !user.hasPassword && (await canUsePassword(user)) && !(await ownIdentity());
}
