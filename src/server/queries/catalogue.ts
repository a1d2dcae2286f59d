import { type League, leaguesOfGame, sum } from "@/engine";
import type { User } from "../accounts/players";
import type { Context } from "../context";
import { gameOf } from "../games/games";
import { findPack } from "../games/packs";
import { countFailedMatches } from "../scheduler/failures";
import { isAdmitted, seeLadder, seeLadders } from "./visibility";

export interface GameTitle {
  id: string;
  name: string;
  isHidden: boolean;
}

/** Every game's name, at less cost than its overview. A hidden game's matches still need theirs. */
export function gameTitles(context: Context, user: User | null): GameTitle[] {
  if (!isAdmitted(context, user)) return [];
  return context.games.all().map(({ id }) => {
    const ladder = seeLadder(context, user, { game: id });
    return { id, name: gameOf(context, ladder).name, isHidden: ladder.isHidden };
  });
}

export interface CatalogueRow extends GameTitle {
  /** These are of its newest version, which a new contest gets. */
  version: number;
  seats: number[];
  leagues: League[];
  /** When that was added. Null for a built-in game. */
  addedAt: string | null;
  /** Matches on its ladders that wait for an organiser. */
  failures: number;
  /** Its standing ladder, and its contests that are not archived. */
  ladders: { ladder: string; contest: string | null; version: number }[];
}

export function listCatalogue(context: Context, organiser: User): CatalogueRow[] {
  const ladders = seeLadders(context, organiser).filter(({ contest }) => !contest?.isArchived);
  return context.games.all().map((game) => {
    const { id, name, version } = game;
    const own = ladders.filter((ladder) => ladder.game === id);
    return {
      id,
      name,
      version,
      isHidden: own.some(({ isHidden }) => isHidden),
      seats: [...game.seats],
      leagues: leaguesOfGame(game),
      addedAt: findPack(context, id)?.createdAt.toISOString() ?? null,
      failures: sum(own.map((ladder) => countFailedMatches(context, ladder.id))),
      ladders: own.map((ladder) => ({
        ladder: ladder.slug,
        contest: ladder.contest?.name ?? null,
        version: gameOf(context, ladder).version,
      })),
    };
  });
}
