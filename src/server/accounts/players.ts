import { and, eq, isNotNull, isNull, or } from "drizzle-orm";
import { quote } from "@/engine";
import type { Store } from "../context";
import { type Player, players } from "../database/schema";
import { Refusal } from "../refusal";
import { cleanName, nameKey } from "./names";

/** Whoever is making a request. */
export type Reader = Pick<Player, "id" | "name" | "isOrganiser" | "epoch"> & {
  hasPassword: boolean;
};

/** What anyone may know of a player. */
export interface PublicPlayer {
  id: number;
  name: string;
  isHouse: boolean;
}

/** The players whose code may run without a sandbox. */
export const IS_TRUSTED = or(eq(players.isOrganiser, true), isNotNull(players.houseGame));

export function toReader({ id, name, isOrganiser, epoch, passwordHash }: Player): Reader {
  return { id, name, isOrganiser, epoch, hasPassword: passwordHash !== null };
}

export function toPublicPlayer({ id, name, houseGame }: Player): PublicPlayer {
  return { id, name, isHouse: houseGame !== null };
}

/** The one rule for who may see a bot's source, build log and stderr. */
export function maySeePrivate(reader: Reader | null, ownerId: number): boolean {
  return reader !== null && (reader.id === ownerId || reader.isOrganiser);
}

export function findPlayer({ db }: Store, id: number): Player | undefined {
  return db.select().from(players).where(eq(players.id, id)).get();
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

export function hasOrganiser({ db }: Store): boolean {
  return db.select().from(players).where(eq(players.isOrganiser, true)).get() !== undefined;
}
