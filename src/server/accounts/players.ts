import { and, eq, isNotNull, isNull, or, type SQL, sql } from "drizzle-orm";
import { quote } from "@/engine";
import type { Store } from "../context";
import { existing } from "../database/database";
import { lookup, placeholder, prepared, preparedInsert } from "../database/prepared";
import { type Player, players } from "../database/schema";
import { Refusal } from "../refusal";
import { cleanName, nameKey } from "./names";
import { whyReserved } from "./reserved-names";

/** The player who is making a request. For a visitor who is not signed in, it is null. */
export type User = Pick<Player, "id" | "name" | "isOrganiser"> & { hasPassword: boolean };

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

/** Written as the index of names has it, so that SQLite can use that. */
export const IS_PERSON = and(isNull(players.houseGame), sql`not ${players.isTeam}`);

export function isNamedLike(text: string): SQL {
  return sql`instr(${players.nameKey}, ${nameKey(text)}) > 0`;
}

export function toUser({ id, name, isOrganiser, passwordHash }: Player): User {
  return { id, name, isOrganiser, hasPassword: passwordHash !== null };
}

/** For a long list, which whole rows would slow down. */
export const PUBLIC_COLUMNS = { id: players.id, name: players.name, houseGame: players.houseGame };

export function toPublicPlayer({
  id,
  name,
  houseGame,
}: Pick<Player, keyof typeof PUBLIC_COLUMNS>): PublicPlayer {
  return { id, name, isHouse: houseGame !== null };
}

const selectPlayer = lookup(players, "id");

export function findPlayer(store: Store, id: number): Player | undefined {
  return selectPlayer(store).get({ id });
}

export function playerById(store: Store, id: number): Player {
  return existing(findPlayer(store, id));
}

export function publicPlayerById(store: Store, id: number): PublicPlayer {
  return toPublicPlayer(playerById(store, id));
}

export function updatePlayer({ db }: Store, id: number, change: Partial<Player>): void {
  db.update(players).set(change).where(eq(players.id, id)).run();
}

const selectPerson = prepared(({ db }) => {
  const isNamed = and(eq(players.nameKey, placeholder("key")), IS_PERSON);
  return db.select().from(players).where(isNamed).prepare();
});

export function findPerson(store: Store, name: string): Player | undefined {
  return selectPerson(store).get({ key: nameKey(name) });
}

/** The name as it would be stored, if it is valid and free for a new account. */
export function freeName(store: Store, text: string): string {
  const name = cleanName(text);
  if (findPerson(store, name)) throw new Refusal("conflict", `The name ${quote(name)} is taken.`);
  const reserved = whyReserved(store, name);
  if (reserved) throw new Refusal("conflict", `${reserved} Choose another.`);
  return name;
}

const insertPlayer = preparedInsert(players);

export function insertPerson(
  store: Store,
  person: { name: string; passwordHash?: string; isOrganiser: boolean; isUnclaimed?: boolean },
): Player {
  const name = freeName(store, person.name);
  const row = { ...person, name, nameKey: nameKey(name), createdAt: new Date() };
  return playerById(store, insertPlayer(store, row));
}

export function insertTeam(store: Store, name: string): number {
  return insertPlayer(store, { name, nameKey: nameKey(name), isTeam: true, createdAt: new Date() });
}

/** The ids of the organisers who can sign in. */
export function organiserIds({ db }: Store): number[] {
  const isOrganiser = and(IS_PERSON, eq(players.isOrganiser, true), eq(players.state, "active"));
  return db
    .select()
    .from(players)
    .where(isOrganiser)
    .all()
    .map(({ id }) => id);
}
