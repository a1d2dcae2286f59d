// Puts a game's own bots where they belong on a ladder, whether they are new to it or must move.

import { and, eq, not } from "drizzle-orm";
import type { GameKit } from "@/catalogue/kit";
import { bossOf, type HouseBot, type League, rivalOf } from "@/engine";
import { nameKey } from "../accounts/names";
import { playerById } from "../accounts/players";
import type { Context, Store } from "../context";
import { existing } from "../database/database";
import { placeholder, prepared } from "../database/prepared";
import {
  type Ladder,
  type Player,
  players,
  type Submission,
  submissions,
} from "../database/schema";
import { gameOf } from "../games/games";
import { type LadderLeague, leaguesOf } from "../games/leagues";
import { findEntry, saveEntry, submissionById, updateSubmission } from "../submissions/records";
import { storeSource } from "../submissions/sources";
import { appointBoss } from "./opening";
import { addStanding, findStanding, updateStanding } from "./standings";

/** Enough to fill a new site's boards and match lists without heating the machine for long. */
const HOUSE_RANKING_MATCHES = 16;

interface Post {
  guards: League[];
  rankedIn?: League;
}

export function placeHouseBots(
  context: Context,
  ladder: Ladder,
  game: GameKit,
  bots: readonly HouseBot[],
): void {
  const leagues = leaguesOf(context, ladder.id);
  for (const bot of bots) {
    const { guards, rankedIn } = postOf(context, game, bot, leagues);
    const league = rankedIn ?? guards[0];
    if (!league) continue;
    const submission = ensureSubmission(context, ladder, game, bot, league);
    for (const other of leagues) {
      if (guards.includes(other.league)) appointBoss(context, other, submission.id);
      else if (other.league === rankedIn) putOnBoard(context, ladder, submission);
      else updateStanding(context, submission.id, other.league, { isCurrent: false });
    }
    if (!rankedIn) updateSubmission(context, submission.id, { stage: "ranked", rankingOwed: 0 });
  }
}

/**
 * The last boss also plays on in the top league, so that the first bot up there has an opponent. A
 * boss whose gate an organiser has given to another is ranked in that league like any house bot.
 */
function postOf(store: Store, game: GameKit, bot: HouseBot, leagues: LadderLeague[]): Post {
  const gates = leagues.slice(0, -1).filter(({ league }) => bossOf(game, league) === bot.name);
  const guards = gates.filter((gate) => !hasCopiedBoss(store, gate)).map(({ league }) => league);
  if (guards.length === 0) return { guards, rankedIn: bot.league ?? gates[0]?.league };
  const isLast = guards.at(-1) === leagues.at(-2)?.league;
  return { guards, rankedIn: isLast ? existing(leagues.at(-1)).league : bot.league };
}

/** Whether an organiser has given the league a boss that was copied from a bot. */
export function hasCopiedBoss(store: Store, { bossId }: LadderLeague): boolean {
  return bossId !== null && playerById(store, submissionById(store, bossId).playerId).isCopy;
}

/** The game's strongest bot, if this is its league and the ladder has it. */
export function championIn(context: Context, ladder: Ladder, league: League): Player | undefined {
  const game = gameOf(context, ladder);
  const name = league === "legend" || !game.leagues[league] ? rivalOf(game, league) : undefined;
  const player = name ? findHousePlayer(context, game, name) : undefined;
  return player && findEntry(context, player.id, ladder.id) && player;
}

const selectHousePlayer = prepared(({ db }) => {
  const isThisBot = and(
    eq(players.houseGame, placeholder("game")),
    eq(players.name, placeholder("name")),
    not(players.isCopy),
  );
  return db.select().from(players).where(isThisBot).prepare();
});

function findHousePlayer(store: Store, game: GameKit, name: string): Player | undefined {
  return selectHousePlayer(store).get({ game: game.id, name });
}

function ensurePlayer(store: Store, game: GameKit, { name }: HouseBot): number {
  const row = { name, nameKey: nameKey(name), houseGame: game.id };
  const player = findHousePlayer(store, game, name);
  return (player ?? store.db.insert(players).values(row).returning().get()).id;
}

/** A new release's build takes over the old one's place, so that duels under way carry on. */
function ensureSubmission(
  context: Context,
  ladder: Ladder,
  game: GameKit,
  bot: HouseBot,
  league: League,
): Submission {
  const playerId = ensurePlayer(context, game, bot);
  const shipped = { sourceHash: storeSource(context, game.houseBot(bot.name)), league };
  const id =
    findEntry(context, playerId, ladder.id)?.activeId ??
    context.db
      .insert(submissions)
      .values({ ladderId: ladder.id, playerId, version: 1, stage: "ranked", ...shipped })
      .returning()
      .get().id;
  updateSubmission(context, id, shipped);
  const submission = submissionById(context, id);
  saveEntry(context, submission);
  return submission;
}

function putOnBoard(context: Context, ladder: Ladder, bot: Submission): void {
  const standing = findStanding(context, bot.id, bot.league);
  if (standing?.isCurrent && !standing.isBoss) return;
  addStanding(context, bot);
  const rankingOwed = ladder.puzzleSeed ? ladder.rankingMatches : HOUSE_RANKING_MATCHES;
  updateSubmission(context, bot.id, { stage: "ranking", rankingOwed });
}
