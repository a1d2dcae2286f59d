// What an organiser does to the catalogue: adding a pack, moving a ladder to it, hiding a game.
import { eq } from "drizzle-orm";
import type { GameKit } from "@/catalogue/kit";
import type { PackKit } from "@/catalogue/packs/pack-kit";
import { type PackUpload, packFromUpload, USUAL_JAR_SEATS } from "@/catalogue/packs/reading";
import { isAbove, isPuzzle, LEAGUE_NAMES, listedLeagues, lowestLeague, quote } from "@/engine";
import { act } from "../accounts/action-log";
import type { User } from "../accounts/players";
import { correction, findContest, titleOf } from "../contests/contests";
import type { Context } from "../context";
import { existing, inTransaction } from "../database/database";
import { type Ladder, ladders } from "../database/schema";
import { gameById, gameOf } from "../games/games";
import { ladderById, ladderBySlug, updateLadder } from "../games/ladders";
import { leaguesOf } from "../games/leagues";
import { findPack, storePack } from "../games/packs";
import { foundLadder, stockLadder } from "../ladder/founding";
import { offeredLanguages } from "../offered-languages";
import { Refusal } from "../refusal";
import { requeueFailures } from "../scheduler/failures";
import { resizeWaitingMatches } from "../seating/reseating";
import { runningSeriesOn } from "../series/series";

export interface AddedGame {
  game: string;
  version: number;
  /** The version that the game's standing ladder plays. */
  ladderVersion: number;
}

export async function uploadGame(
  context: Context,
  organiser: User,
  upload: PackUpload,
): Promise<AddedGame> {
  const reading = await packFromUpload({ ...upload, seats: upload.seats ?? USUAL_JAR_SEATS });
  if (!reading.ok) throw new Refusal("invalid", `${upload.name}: ${reading.message}`);
  const pack = reading.value;
  const version = (findPack(context, pack.id)?.version ?? 0) + 1;
  const text = `added version ${version} of the game “${pack.name}”`;
  return act(context, organiser, { text }, () => addGame(context, pack));
}

/** A first version gets its standing ladder. That goes on with it, unless told to `move`. */
export function addGame(context: Context, pack: PackKit, { move = false } = {}): AddedGame {
  requireLanguages(context, pack);
  const { id } = pack;
  return inTransaction(context.db, () => {
    if (!findPack(context, id)) requireFreeId(context, id);
    const version = storePack(context, id, pack.files);
    if (version === 1) {
      foundLadder(context, gameById(context, id), { slug: id, rulesVersion: version }, "legend");
    } else if (move) {
      switchVersion(context, ladderBySlug(context, id), version);
    }
    return { game: id, version, ladderVersion: gameOf(context, ladderBySlug(context, id)).version };
  });
}

function requireFreeId({ db, games }: Context, id: string): void {
  const taker = games.find(id) ? "a built-in game" : "a contest";
  if (!games.find(id) && !db.select().from(ladders).where(eq(ladders.slug, id)).get()) return;
  throw new Refusal(
    "conflict",
    `The id ${quote(id)} is taken by ${taker}. Give game.json another.`,
  );
}

function requireLanguages(context: Context, pack: PackKit): void {
  const offered = offeredLanguages(context);
  const programs = [
    { what: "Its referee", ...pack.refereeSource() },
    ...pack.houseBots.map(({ name }) => ({ what: `Its bot ${name}`, ...pack.houseBot(name) })),
  ];
  for (const { what, language } of programs) {
    const status = offered.find(({ id }) => id === language);
    if (!status || status.available) continue;
    throw new Refusal(
      "invalid",
      `${what} needs ${status.name}, which this server lacks. ${status.advice}`,
    );
  }
}

export function moveLadder(context: Context, organiser: User, slug: string, version: number): void {
  const ladder = ladderBySlug(context, slug);
  const text = `moved ${titleOf(context, ladder.id)} to version ${version} of its game`;
  act(context, organiser, correction(findContest(context, ladder.id), text), () =>
    switchVersion(context, ladder, version),
  );
}

/** Leagues and ratings stay. A boss of another name means a new duel, and failed matches are retried. */
function switchVersion(context: Context, ladder: Ladder, version: number): void {
  if (!findPack(context, ladder.game, version)) {
    throw new Refusal("not-found", `No pack of ${quote(ladder.game)} has version ${version}.`);
  }
  const obstacle = obstacleToMove(
    context,
    ladder,
    existing(context.games.find(ladder.game, version)),
  );
  if (obstacle)
    throw new Refusal("conflict", `This ladder can't move to version ${version}. ${obstacle}`);
  updateLadder(context, ladder.id, { rulesVersion: version });
  const moved = ladderById(context, ladder.id);
  stockLadder(context, moved);
  resizeWaitingMatches(context, moved);
  requeueFailures(context, ladder.id);
}

function obstacleToMove(context: Context, ladder: Ladder, next: GameKit): string | undefined {
  const now = gameOf(context, ladder);
  if (isPuzzle(now) !== isPuzzle(next))
    return "Only one of the two versions is a puzzle for one seat.";
  const own = leaguesOf(context, ladder.id).map(({ league }) => league);
  const top = existing(own.at(-1));
  const skipped = listedLeagues(next).find(
    (league) => !own.includes(league) && isAbove(top, league),
  );
  const misfit = own[0] === lowestLeague(next) ? skipped : (skipped ?? own[0]);
  if (misfit) return `Only one of the two has a ${LEAGUE_NAMES[misfit]} league.`;
  const losesSeats = now.seats.some((count) => !next.seats.includes(count));
  if (losesSeats && runningSeriesOn(context, ladder.id).length > 0) {
    return "It has other seat counts, and a tournament, final, marking or comparison is under way.";
  }
  return undefined;
}

export function setGameHidden(
  context: Context,
  organiser: User,
  id: string,
  isHidden: boolean,
): void {
  const { name } = gameById(context, id);
  const ladder = ladderBySlug(context, id);
  if (ladder.isHidden === isHidden) return;
  const text = `${isHidden ? "hid" : "brought back"} the game “${name}”`;
  act(context, organiser, { text }, () => updateLadder(context, ladder.id, { isHidden }));
}
