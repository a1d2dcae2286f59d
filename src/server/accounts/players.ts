import { and, eq, isNotNull, isNull, or, type SQL, sql } from "drizzle-orm";
import { quote } from "@/engine";
import type { Store } from "../context";
import { existing } from "../database/database";
import { links, type Player, players } from "../database/schema";
import { Refusal } from "../refusal";
import { cleanName, nameKey } from "./names";

/** Whoever is making a request. */
export type User = Pick<Player, "id" | "name" | "isOrganiser" | "epoch"> & {
  hasPassword: boolean;
};

/** What anyone may know of a player. */
export interface PublicPlayer {
  id: number;
  name: string;
  isHouse: boolean;
}

/** The players whose code may run without a sandbox. */
export const IS_TRUSTED = or(
  eq(players.isOrganiser, true),
  and(isNotNull(players.houseGame), eq(players.isCopy, false)),
);

export function isNamedLike(text: string): SQL {
  return sql`instr(${players.nameKey}, ${nameKey(text)}) > 0`;
}

export function toUser({ id, name, isOrganiser, epoch, passwordHash }: Player): User {
  return { id, name, isOrganiser, epoch, hasPassword: passwordHash !== null };
}

export function toPublicPlayer({ id, name, houseGame }: Player): PublicPlayer {
  return { id, name, isHouse: houseGame !== null };
}

/** The one rule for who may see a bot's source, build log and stderr. */
export function maySeePrivate(user: User | null, ownerId: number): boolean {
  return user !== null && (user.id === ownerId || user.isOrganiser);
}

export function findPlayer({ db }: Store, id: number): Player | undefined {
  return db.select().from(players).where(eq(players.id, id)).get();
}

export function updatePlayer({ db }: Store, id: number, change: Partial<Player>): void {
  db.update(players).set(change).where(eq(players.id, id)).run();
}

/** Applies a change to an account, and ends its sessions. */
export function updateAndSignOut(store: Store, id: number, change: Partial<Player>): void {
  updatePlayer(store, id, { ...change, epoch: existing(findPlayer(store, id)).epoch + 1 });
  store.db.delete(links).where(eq(links.playerId, id)).run();
}

export function findPerson({ db }: Store, name: string): Player | undefined {
  const isNamed = and(eq(players.nameKey, nameKey(name)), isNull(players.houseGame));
  return db.select().from(players).where(isNamed).get();
}

/** The name as it would be stored, if it is valid and nobody has it. */
export function freeName(store: Store, text: string): string {
  const name = cleanName(text);
  if (findPerson(store, name)) throw new Refusal("conflict", `The name ${quote(name)} is taken.`);
  return name;
}

export function insertPerson(
  store: Store,
  person: { name: string; passwordHash?: string; isOrganiser: boolean },
): Player {
  const name = freeName(store, person.name);
  const row = { ...person, name, nameKey: nameKey(name) };
  return store.db.insert(players).values(row).returning().get();
}

/** The ids of the organisers who can sign in. */
export function organiserIds({ db }: Store): number[] {
  const isOrganiser = and(eq(players.isOrganiser, true), eq(players.state, "active"));
  return db
    .select()
    .from(players)
    .where(isOrganiser)
    .all()
    .map(({ id }) => id);
}
