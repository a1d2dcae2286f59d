import {
  describeSeats,
  isAbove,
  isPuzzle,
  LEAGUE_NAMES,
  type League,
  leagueRules,
  type Manifest,
  parseSeed,
  range,
  secureSeed,
  tableSizes,
} from "@/engine";
import type { User } from "../accounts/players";
import type { Context, Store } from "../context";
import { inTransaction } from "../database/database";
import type { Ladder } from "../database/schema";
import { entrantIdOf } from "../entrants";
import { gameOf } from "../games/games";
import type { LadderAddress } from "../games/ladders";
import { findLeague, lowestLeagueOf, nearestBossId } from "../games/leagues";
import { requireOpponent } from "../queries/opponents";
import { type SeenLadder, seeComparison, seeLadder } from "../queries/visibility";
import { Refusal } from "../refusal";
import { houseBotsAt } from "../seating/lineups";
import { stopSeries } from "../series/series";
import { findEntry } from "../submissions/records";
import { readUpload, requireToolchain, type Upload } from "../submissions/upload";
import { insertTest } from "../workbench/tests";
import { requireMayPlay, requireShown } from "./submit";

interface NewTest extends LadderAddress, Upload {
  /** A submission's id, the league's boss, or nobody in a game that can be played solo. */
  opponent: number | "boss" | "none";
  /** The player's own, unless given. */
  league?: League;
  seed?: string;
  seat: number;
  /** How many seats the match has. The game's fewest, unless given. */
  seats?: number;
  /** Submissions for the seats after the opponent's. House bots take those that are left. */
  others?: number[];
}

/** Queues an unrated match for a draft, ahead of every rated one. */
export async function startTest(
  context: Context,
  author: User,
  request: NewTest,
): Promise<{ id: number }> {
  const ladder = seeLadder(context, author, request);
  requireShown(ladder, author);
  requireMayPlay(context, author, ladder.contest);
  const league = testLeague(context, author, ladder, request.league);
  const [opponentId, others] = chooseOpponents(context, author, ladder, league, request);
  const seed = parseSeed(request.seed?.trim() || secureSeed());
  if (!seed.ok) throw new Refusal("invalid", seed.message);
  await context.rateLimits.test.spend(String(entrantIdOf(context, author, ladder.id)));
  const source = await readUpload(request);
  requireToolchain(context, source.language);

  const seat = opponentId || others.length > 0 ? request.seat : 0;
  const setup = { ladderId: ladder.id, league, opponentId, others, seed: seed.value, seat };
  const id = inTransaction(context.db, () => {
    requireMayPlay(context, author, ladder.contest);
    return insertTest(context, entrantIdOf(context, author, ladder.id), source, setup);
  });
  context.events.emit("work");
  return { id };
}

function testLeague(store: Store, author: User, ladder: Ladder, wanted?: League): League {
  const own =
    findEntry(store, entrantIdOf(store, author, ladder.id), ladder.id)?.league ??
    lowestLeagueOf(store, ladder.id);
  if (wanted && !isAbove(wanted, own) && !findLeague(store, ladder.id, wanted)) {
    throw new Refusal("invalid", `This ladder has no ${LEAGUE_NAMES[wanted]} league.`);
  }
  if (wanted && isAbove(wanted, own)) {
    throw new Refusal(
      "forbidden",
      `You can test in your league, ${LEAGUE_NAMES[own]}, or a lower one.`,
    );
  }
  return wanted ?? own;
}

function seatsOfTest(game: Manifest, league: League, request: NewTest): number {
  const { opponent, others = [], seat } = request;
  const isTrial = leagueRules(game, league).gate?.kind === "trial" || isPuzzle(game);
  const isSolo = opponent === "none" || (opponent === "boss" && isTrial);
  if (isSolo && !game.seats.includes(1)) {
    throw new Refusal("invalid", `${game.name} can't be played solo. Choose an opponent.`);
  }
  if (isSolo) return 1;
  const fewest = Math.max(others.length + 2, seat + 1);
  const seats = request.seats ?? tableSizes(game).find((size) => size >= fewest) ?? fewest;
  if (!game.seats.includes(seats)) {
    throw new Refusal("invalid", `${game.name} takes ${describeSeats(game)} bots, not ${seats}.`);
  }
  if (seats < fewest) throw new Refusal("invalid", `That takes ${fewest} seats, not ${seats}.`);
  return seats;
}

/** In a game with no bots of its own, the draft meets copies of itself. */
function chooseOpponents(
  context: Context,
  author: User,
  ladder: SeenLadder,
  league: League,
  request: NewTest,
): [opponentId: number | null, others: (number | null)[]] {
  const seats = seatsOfTest(gameOf(context, ladder), league, request);
  if (seats === 1) return [null, []];
  const house = houseBotsAt(context, { ladderId: ladder.id, league }).map(({ id }) => id);
  const { opponent, others = [] } = request;
  const first =
    typeof opponent === "number"
      ? opponent
      : (nearestBossId(context, ladder.id, league) ?? house[0]);
  const pool = house.sort((a, b) => Number(a === first) - Number(b === first));
  const fillers = range(seats - 2 - others.length).map(
    (index) => pool[index % pool.length] ?? null,
  );
  const rest = [...others, ...fillers];
  for (const id of new Set([first, ...rest])) if (id) requireOpponent(context, author, ladder, id);
  return first ? [first, rest] : [null, [null, ...rest]];
}

export function stopComparison(context: Context, user: User, id: number): void {
  stopSeries(context, seeComparison(context, user, id));
}
