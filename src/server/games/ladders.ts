import { and, asc, eq } from "drizzle-orm";
import { quote } from "@/engine";
import type { Context, Store } from "../context";
import { existing } from "../database/database";
import { placeholder, prepared } from "../database/prepared";
import { type Ladder, ladders } from "../database/schema";
import { Refusal } from "../refusal";
import { gameById } from "./games";

/** Means the game's standing ladder, unless `ladder` names another. */
export interface LadderAddress {
  game: string;
  ladder?: string;
}

export function findLadder(context: Context, address: LadderAddress): Ladder {
  const game = gameById(context, address.game);
  const slug = address.ladder ?? game.id;
  const isWanted = and(eq(ladders.slug, slug), eq(ladders.game, game.id));
  const ladder = context.db.select().from(ladders).where(isWanted).get();
  if (!ladder) throw new Refusal("not-found", `${game.name} has no ladder ${quote(slug)}.`);
  return ladder;
}

const selectLadder = prepared(({ db }) =>
  db
    .select()
    .from(ladders)
    .where(eq(ladders.id, placeholder("id")))
    .prepare(),
);

export function ladderById(store: Store, id: number): Ladder {
  return existing(selectLadder(store).get({ id }));
}

export function ladderBySlug({ db }: Store, slug: string): Ladder {
  const ladder = db.select().from(ladders).where(eq(ladders.slug, slug)).get();
  if (!ladder) throw new Refusal("not-found", `There is no ladder or contest ${quote(slug)}.`);
  return ladder;
}

export function updateLadder({ db }: Store, id: number, change: Partial<Ladder>): void {
  db.update(ladders).set(change).where(eq(ladders.id, id)).run();
}

/** The oldest first. */
export function allLadders({ db }: Store): Ladder[] {
  return db.select().from(ladders).orderBy(asc(ladders.id)).all();
}
