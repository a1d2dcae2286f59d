import { eq } from "drizzle-orm";
import type { GameKit } from "@/catalogue/kit";
import {
  isAbove,
  isPuzzle,
  type League,
  leaguesOfGame,
  lowestLeague,
  rivalOf,
  secureSeed,
} from "@/engine";
import { DEFAULT_RANKING_MATCHES, DEFAULT_RATING_SETTINGS } from "@/ranking";
import type { Context, Store } from "../context";
import { inTransaction } from "../database/database";
import { type Ladder, ladderLeagues, ladders } from "../database/schema";
import { gameOf } from "../games/games";
import { leaguesOf } from "../games/leagues";
import { placeHouseBots } from "./house-bots";

/**
 * Gives each game its standing ladder, with this release's leagues, bosses and house bots. Safe to
 * call at every start.
 */
export function ensureStandingLadders(context: Context): void {
  inTransaction(context.db, () => {
    for (const game of context.games.all()) {
      const found = context.db.select().from(ladders).where(eq(ladders.slug, game.id)).get();
      stockLadder(context, found ?? insertLadder(context, game, { slug: game.id }));
    }
  });
}

/** Makes a ladder, open up to its top league. */
export function foundLadder(
  context: Context,
  game: GameKit,
  own: Partial<Ladder> & { slug: string },
  top: League,
): Ladder {
  const ladder = insertLadder(context, game, own);
  addLeagues(
    context,
    ladder,
    leaguesOfGame(game).filter((league) => !isAbove(league, top)),
  );
  stockLadder(context, ladder);
  return ladder;
}

/** Gives a ladder what its version of the game brings. A standing one gets every league and bot. */
export function stockLadder(context: Context, ladder: Ladder): void {
  const game = gameOf(context, ladder);
  const own = leaguesOf(context, ladder.id).map(({ league }) => league);
  if (ladder.slug !== game.id) {
    placeHouseBots(context, ladder, game, botsOfContest(game, own));
    return;
  }
  addLeagues(context, ladder, [...leaguesOfGame(game), ...leaguesOfGame(game, own.at(-1))]);
  placeHouseBots(context, ladder, game, game.houseBots);
}

/** Only the bots to beat, unless the game has none: its others must then fill the seats. */
function botsOfContest(game: GameKit, leagues: League[]): GameKit["houseBots"] {
  if (!game.leagues[lowestLeague(game)]?.gate) return game.houseBots;
  const rivals = leagues
    .filter((league) => league !== leagues.at(-1) || !game.leagues[league]?.gate)
    .map((league) => rivalOf(game, league));
  return game.houseBots.filter(({ name }) => rivals.includes(name));
}

function insertLadder(
  { db }: Store,
  game: GameKit,
  own: Partial<Ladder> & { slug: string },
): Ladder {
  const usual = {
    ...DEFAULT_RATING_SETTINGS,
    rankingMatches: DEFAULT_RANKING_MATCHES,
    allowsBronzeStart: true,
    puzzleSeed: isPuzzle(game) ? secureSeed() : null,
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
