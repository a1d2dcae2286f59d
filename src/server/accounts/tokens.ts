import { and, desc, eq } from "drizzle-orm";
import type { Store } from "../context";
import { placeholder, prepared } from "../database/prepared";
import { apiTokens, players } from "../database/schema";
import { Refusal } from "../refusal";
import { cleanName } from "./names";
import { toUser, type User } from "./players";
import { hashSecret, newSecret } from "./secrets";

const MOST_TOKENS = 20;

export interface TokenSummary {
  id: number;
  name: string;
  createdAt: string;
}

export function listTokens({ db }: Store, playerId: number): TokenSummary[] {
  return db
    .select()
    .from(apiTokens)
    .where(eq(apiTokens.playerId, playerId))
    .orderBy(desc(apiTokens.id))
    .all()
    .map(({ id, name, createdAt }) => ({ id, name, createdAt: createdAt.toISOString() }));
}

export interface NewToken {
  id: number;
  /** It is not stored, and so can never be shown again. */
  token: string;
}

export function createToken(store: Store, playerId: number, name: string): NewToken {
  if (listTokens(store, playerId).length >= MOST_TOKENS) {
    throw new Refusal("conflict", `You have ${MOST_TOKENS} tokens already. Revoke one first.`);
  }
  const token = `bl_${newSecret()}`;
  const row = { playerId, name: cleanName(name), hash: hashSecret(token) };
  return { id: store.db.insert(apiTokens).values(row).returning().get().id, token };
}

export function revokeToken({ db }: Store, playerId: number, id: number): void {
  const isTheirs = and(eq(apiTokens.id, id), eq(apiTokens.playerId, playerId));
  if (db.delete(apiTokens).where(isTheirs).run().changes === 0) {
    throw new Refusal("not-found", `You have no token ${id}.`);
  }
}

export function revokeAllTokens({ db }: Store, playerId: number): void {
  db.delete(apiTokens).where(eq(apiTokens.playerId, playerId)).run();
}

const selectHolder = prepared(({ db }) =>
  db
    .select({ player: players })
    .from(apiTokens)
    .innerJoin(players, eq(players.id, apiTokens.playerId))
    .where(and(eq(apiTokens.hash, placeholder("hash")), eq(players.state, "active")))
    .prepare(),
);

export function userOfToken(store: Store, token: string): User | null {
  const row = selectHolder(store).get({ hash: hashSecret(token) });
  return row ? toUser(row.player) : null;
}
