// A bot belongs to an entrant: the player who sent it, or in a contest of teams, their team.

import type { Store } from "./context";
import { lookup } from "./database/prepared";
import { members, type Player, type Submission } from "./database/schema";

type Person = Pick<Player, "id">;

/** A submission, a test, a comparison or an entry: whose it is, and where. */
export type Belonging = Pick<Submission, "playerId" | "ladderId">;

const selectMembership = lookup(members, "ladderId", "playerId");
const selectMemberships = lookup(members, "playerId");

/** As whom a person plays on a ladder. */
export function entrantIdOf(store: Store, { id }: Person, ladderId: number): number {
  return selectMembership(store).get({ ladderId, playerId: id })?.teamId ?? id;
}

export function teamIdsOf(store: Store, { id }: Person): number[] {
  const memberships = selectMemberships(store).all({ playerId: id });
  return memberships.flatMap(({ teamId }) => teamId ?? []);
}

export function isOwn(store: Store, user: Person | null, thing: Belonging): boolean {
  if (!user) return false;
  return thing.playerId === user.id || thing.playerId === entrantIdOf(store, user, thing.ladderId);
}
