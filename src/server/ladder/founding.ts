import { eq } from "drizzle-orm";
import { type Game, isAbove, type League, leaguesOfGame, rivalOf } from "@/engine";
import { DEFAULT_RANKING_MATCHES, DEFAULT_RATING_SETTINGS } from "@/ranking";
import type { Context, Store } from "../context";
import { inTransaction } from "../database/database";
import { type Ladder, ladderLeagues, ladders } from "../database/schema";
import { leaguesOf } from "../games/leagues";
import { placeHouseBots } from "./house-bots";

/**
 * Gives each game its standing ladder, with this release's leagues, bosses and house bots. Safe to
 * call at every start.
 */
export function ensureStandingLadders(context: Context): void {
  inTransaction(context.db, () => {
    for (const game of context.games) {
      const found = context.db.select().from(ladders).where(eq(ladders.slug, game.id)).get();
      const ladder = found ?? insertLadder(context, game, { slug: game.id });
      addLeagues(context, ladder, leaguesOfGame(game));
      placeHouseBots(context, ladder, game, game.houseBots);
    }
  });
}

/** Makes a contest's ladder, open up to its top league. Only the bots to beat come with it. */
export function foundLadder(
  context: Context,
  game: Game,
  own: Partial<Ladder> & { slug: string },
  top: League,
): Ladder {
  const ladder = insertLadder(context, game, own);
  const leagues = leaguesOfGame(game).filter((league) => !isAbove(league, top));
  addLeagues(context, ladder, leagues);
  const rivals = leagues
    .filter((league) => league !== top || !game.leagues[league])
    .map((league) => rivalOf(game, league));
  const bots = game.houseBots.filter(({ name }) => rivals.includes(name));
  placeHouseBots(context, ladder, game, bots);
  return ladder;
}

function insertLadder({ db }: Store, game: Game, own: Partial<Ladder> & { slug: string }): Ladder {
  const usual = {
    ...DEFAULT_RATING_SETTINGS,
    rankingMatches: DEFAULT_RANKING_MATCHES,
    allowsBronzeStart: true,
  };
  return db
    .insert(ladders)
    .values({ ...usual, ...own, game: game.id })
    .returning()
    .get();
}

/** Adds those that the ladder lacks. They open with the one that was its top. */
function addLeagues(store: Store, ladder: Ladder, leagues: League[]): void {
  const { isOpen = true, opensAt } = leaguesOf(store, ladder.id).at(-1) ?? {};
  const rows = leagues.map((league) => ({ ladderId: ladder.id, league, isOpen, opensAt }));
  store.db.insert(ladderLeagues).values(rows).onConflictDoNothing().run();
}
