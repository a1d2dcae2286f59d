import { asc, eq } from "drizzle-orm";
import { lowestLeague, quote } from "@/engine";
import type { LanguageId } from "@/runner/source";
import type { Context, GameStore, Store } from "../context";
import { existing } from "../database/database";
import { lookup, prepared } from "../database/prepared";
import { type Ladder, ladders } from "../database/schema";
import { Refusal } from "../refusal";
import { gameById, ladderWithSlug } from "./games";

/** Means the game's standing ladder, unless `ladder` names another. */
export interface LadderAddress {
  game: string;
  ladder?: string;
}

const withId = lookup(ladders, "id");
const selectAll = prepared(({ db }) =>
  db.select().from(ladders).orderBy(asc(ladders.id)).prepare(),
);

export function findLadder(context: Context, address: LadderAddress): Ladder {
  const game = gameById(context, address.game);
  const slug = address.ladder ?? game.id;
  const ladder = ladderWithSlug(context).get({ slug });
  if (ladder?.game === game.id) return ladder;
  throw new Refusal("not-found", `${game.name} has no ladder ${quote(slug)}.`);
}

export function ladderById(store: Store, id: number): Ladder {
  return existing(withId(store).get({ id }));
}

export function ladderBySlug(store: Store, slug: string): Ladder {
  const ladder = ladderWithSlug(store).get({ slug });
  if (!ladder) throw new Refusal("not-found", `There is no ladder or contest ${quote(slug)}.`);
  return ladder;
}

export function updateLadder({ db }: Store, id: number, change: Partial<Ladder>): void {
  db.update(ladders).set(change).where(eq(ladders.id, id)).run();
}

/** The oldest first. */
export function allLadders(store: Store): Ladder[] {
  return selectAll(store).all();
}

/** The language of the program that referees a ladder's matches. A built-in game needs none. */
export function refereeLanguages(store: GameStore, ladderId: number): LanguageId[] {
  const { game, rulesVersion } = ladderById(store, ladderId);
  const kit = store.games.find(game, rulesVersion);
  const referee = kit?.jobFor(lowestLeague(kit)).referee;
  return referee ? [referee.program.language] : [];
}
