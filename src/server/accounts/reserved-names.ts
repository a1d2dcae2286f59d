import { and, eq, isNotNull, sql } from "drizzle-orm";
import { BUILT_IN_GAMES } from "@/catalogue/built-in";
import { quote } from "@/engine";
import type { Store } from "../context";
import { placeholder, prepared } from "../database/prepared";
import { players } from "../database/schema";
import { nameKey } from "./names";

/** What stands in place of a deleted account's name. */
export const DELETED_NAME = "Deleted player";

function withoutSpaces(name: string): string {
  return nameKey(name).replaceAll(" ", "");
}

/** `admin` can add a player before a first start has stored these bots. */
const SHIPPED_BOTS = new Set(
  BUILT_IN_GAMES.flatMap(({ houseBots }) => houseBots.map(({ name }) => withoutSpaces(name))),
);

/** Copied bosses, and the bots of earlier releases, are only in the database. */
const selectStoredBot = prepared(({ db }) => {
  const isNamed = eq(sql`replace(${players.nameKey}, ' ', '')`, placeholder("key"));
  const isBot = and(isNotNull(players.houseGame), isNamed);
  return db.select({ id: players.id }).from(players).where(isBot).prepare();
});

/** Why no new account may have this name, if none may. An account that has it already keeps it. */
export function whyReserved(store: Store, name: string): string | undefined {
  const key = withoutSpaces(name);
  const keptFor = (whom: string): string => `The name ${quote(name)} is kept for ${whom}.`;
  if (key === withoutSpaces(DELETED_NAME)) return keptFor("deleted accounts");
  if (SHIPPED_BOTS.has(key) || selectStoredBot(store).get({ key }))
    return keptFor("a boss or house bot");
  return undefined;
}
