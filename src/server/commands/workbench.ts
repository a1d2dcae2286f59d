import { isAbove, LEAGUE_NAMES, type League, leagueRules, parseSeed, secureSeed } from "@/engine";
import type { User } from "../accounts/players";
import type { Context, Store } from "../context";
import { inTransaction } from "../database/database";
import type { Ladder } from "../database/schema";
import { gameById } from "../games/games";
import type { LadderAddress } from "../games/ladders";
import { nearestBossId } from "../games/leagues";
import { requireOpponent } from "../queries/opponents";
import { type SeenLadder, seeComparison, seeLadder } from "../queries/visibility";
import { Refusal } from "../refusal";
import { stopSeries } from "../series/series";
import { findEntry } from "../submissions/records";
import { readUpload, requireToolchain, type Upload } from "../submissions/upload";
import { insertTest } from "../workbench/tests";
import { requireMayPlay } from "./submit";

interface NewTest extends LadderAddress, Upload {
  /** A submission's id, the league's boss, or nobody in a game that can be played solo. */
  opponent: number | "boss" | "none";
  /** The player's own, unless given. */
  league?: League;
  seed?: string;
  seat: number;
}

/** Queues an unrated match for a draft, ahead of every rated one. */
export async function startTest(
  context: Context,
  author: User,
  request: NewTest,
): Promise<{ id: number }> {
  const ladder = seeLadder(context, author, request);
  requireMayPlay(context, author, ladder.contest);
  const league = testLeague(context, author, ladder, request.league);
  const opponentId = chooseOpponent(context, author, ladder, league, request.opponent);
  const seed = parseSeed(request.seed?.trim() || secureSeed());
  if (!seed.ok) throw new Refusal("invalid", seed.message);
  await context.rateLimits.test.spend(String(author.id));
  const source = await readUpload(request);
  requireToolchain(context, source.language);

  const seat = opponentId ? request.seat : 0;
  const setup = { ladderId: ladder.id, league, opponentId, seed: seed.value, seat };
  const id = inTransaction(context.db, () => {
    requireMayPlay(context, author, ladder.contest);
    return insertTest(context, author, source, setup);
  });
  context.events.emit("work");
  return { id };
}

function testLeague(store: Store, author: User, ladder: Ladder, wanted?: League): League {
  const own = findEntry(store, author.id, ladder.id)?.league ?? "wood-2";
  if (wanted && isAbove(wanted, own)) {
    throw new Refusal(
      "forbidden",
      `You can test in your league, ${LEAGUE_NAMES[own]}, or a lower one.`,
    );
  }
  return wanted ?? own;
}

function chooseOpponent(
  context: Context,
  author: User,
  ladder: SeenLadder,
  league: League,
  wanted: NewTest["opponent"],
): number | null {
  const game = gameById(context, ladder.game);
  if (wanted === "none" || (wanted === "boss" && leagueRules(game, league).gate.kind === "trial")) {
    if (game.seats.includes(1)) return null;
    throw new Refusal("invalid", `${game.name} can't be played solo. Choose an opponent.`);
  }
  const id = wanted === "boss" ? (nearestBossId(context, ladder.id, league) ?? 0) : wanted;
  requireOpponent(context, author, ladder, id);
  return id;
}

export function stopComparison(context: Context, user: User, id: number): void {
  stopSeries(context, seeComparison(context, user, id));
}
