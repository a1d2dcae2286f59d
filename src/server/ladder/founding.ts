import { and, eq } from "drizzle-orm";
import { bossOf, type Game, type HouseBot, type League, RULES_LEAGUES } from "@/engine";
import { DEFAULT_RANKING_MATCHES, DEFAULT_RATING_SETTINGS } from "@/ranking";
import { houseBotSource } from "@/runner/shipped";
import { nameKey } from "../accounts/names";
import type { Context, Store } from "../context";
import { inTransaction } from "../database/database";
import { type Ladder, ladderLeagues, ladders, players, submissions } from "../database/schema";
import { updateLeague } from "../games/leagues";
import { findEntry, saveEntry, updateSubmission } from "../submissions/records";
import { storeSource } from "../submissions/sources";
import { addStanding } from "./standings";

const TOP_LEAGUE: League = "silver";

/** Enough to fill a new site's boards and match lists without heating the machine for long. */
const HOUSE_RANKING_MATCHES = 16;

/** Gives each game its standing ladder, bosses and house bots. Safe to call at every start. */
export function ensureStandingLadders(context: Context): void {
  inTransaction(context.db, () => {
    for (const game of context.games) {
      const found = context.db.select().from(ladders).where(eq(ladders.slug, game.id)).get();
      const ladder = found ?? insertLadder(context, game, { slug: game.id });
      for (const bot of game.houseBots) ensureHouseBot(context, ladder, game, bot);
    }
  });
}

/** Makes a ladder with the four first leagues, all open, and their bosses. */
export function insertLadder(
  context: Context,
  game: Game,
  own: Partial<Ladder> & { slug: string },
): Ladder {
  const { db } = context;
  const usual = {
    ...DEFAULT_RATING_SETTINGS,
    rankingMatches: DEFAULT_RANKING_MATCHES,
    allowsBronzeStart: true,
  };
  const ladder = db
    .insert(ladders)
    .values({ ...usual, ...own, game: game.id })
    .returning()
    .get();
  for (const league of [...RULES_LEAGUES, TOP_LEAGUE]) {
    db.insert(ladderLeagues).values({ ladderId: ladder.id, league, isOpen: true }).run();
  }
  for (const bot of game.houseBots) {
    if (leaguesGuardedBy(game, bot).length > 0) ensureHouseBot(context, ladder, game, bot);
  }
  return ladder;
}

function leaguesGuardedBy(game: Game, bot: HouseBot): League[] {
  return RULES_LEAGUES.filter((league) => bossOf(game, league) === bot.name);
}

function ensureHousePlayer({ db }: Store, game: Game, { name }: HouseBot): number {
  const isThisBot = and(
    eq(players.houseGame, game.id),
    eq(players.name, name),
    eq(players.isCopy, false),
  );
  const row = { name, nameKey: nameKey(name), houseGame: game.id };
  const player = db.select().from(players).where(isThisBot).get();
  return (player ?? db.insert(players).values(row).returning().get()).id;
}

function ensureHouseBot(context: Context, ladder: Ladder, game: Game, bot: HouseBot): void {
  const playerId = ensureHousePlayer(context, game, bot);
  const sourceHash = storeSource(context, houseBotSource(game, bot.name));
  const entry = findEntry(context, playerId, ladder.id);
  if (entry) {
    // A new release's build takes over the old one's place, so that duels under way carry on.
    updateSubmission(context, entry.activeId, { sourceHash });
    return;
  }
  const guarded = leaguesGuardedBy(game, bot);
  const rankedIn = guarded.includes("bronze") ? TOP_LEAGUE : bot.league;
  const league = rankedIn ?? guarded[0];
  if (!league) return;
  const progress = rankedIn
    ? { stage: "ranking" as const, rankingOwed: HOUSE_RANKING_MATCHES }
    : { stage: "ranked" as const };
  const submission = context.db
    .insert(submissions)
    .values({ ladderId: ladder.id, playerId, version: 1, sourceHash, league, ...progress })
    .returning()
    .get();
  saveEntry(context, submission);
  for (const gateLeague of guarded) appointBoss(context, ladder, gateLeague, submission.id);
  if (rankedIn) addStanding(context, submission);
}

export function appointBoss(store: Store, ladder: Ladder, league: League, bossId: number): void {
  updateLeague(store, { ladderId: ladder.id, league }, { bossId });
  addStanding(store, { id: bossId, ladderId: ladder.id, league }, { isBoss: true });
}
