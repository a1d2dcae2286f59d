import { and, desc, eq, inArray } from "drizzle-orm";
import { isAbove, LEAGUE_NAMES, type League, leagueRules, parseSeed, secureSeed } from "@/engine";
import type { PlayedMatch } from "@/runner/jobs";
import type { User } from "../accounts/players";
import { requireAdmission } from "../contests/members";
import type { Context, Store } from "../context";
import { inTransaction } from "../database/database";
import { type Ladder, type Test, testReplays, tests } from "../database/schema";
import { findLadder, gameById, type LadderAddress, nearestBossId } from "../games/ladders";
import { pack } from "../matches/replays";
import { requireOpponent } from "../queries/opponents";
import { RateLimited, Refusal } from "../refusal";
import { findEntry, submissionById } from "../submissions/records";
import { dropUnusedSources, storeSource } from "../submissions/sources";
import { readUpload, requireSafeToRun, requireToolchain, type Upload } from "../submissions/upload";

interface NewTest extends LadderAddress, Upload {
  /** A submission's id, the league's boss, or nobody in a game that can be played solo. */
  opponent: number | "boss" | "none";
  /** The player's own, unless given. */
  league?: League;
  seed?: string;
  seat: number;
}

export const IS_UNFINISHED = inArray(tests.status, ["queued", "building", "playing"]);

const MOST_UNFINISHED = 3;
const USUAL_TEST_SECONDS = 5;

/** How many of a player's tests are kept on each ladder. */
const TESTS_KEPT = 30;

/** Queues an unrated match for a draft, ahead of every rated one. */
export async function startTest(
  context: Context,
  author: User,
  request: NewTest,
): Promise<{ id: number }> {
  const ladder = findLadder(context, request);
  requireAdmission(context, author, ladder);
  requireSafeToRun(context, author);
  const league = testLeague(context, author, ladder, request.league);
  const opponentId = chooseOpponent(context, author, ladder, league, request.opponent);
  const seed = parseSeed(request.seed?.trim() || secureSeed());
  if (!seed.ok) throw new Refusal("invalid", seed.message);
  await context.rateLimits.test.spend(String(author.id));
  const source = await readUpload(request);
  requireToolchain(context, source.language);

  const id = inTransaction(context.db, () => {
    requireRoom(context, author);
    const setup = { league, opponentId, seed: seed.value, seat: opponentId ? request.seat : 0 };
    const draft = {
      ladderId: ladder.id,
      playerId: author.id,
      sourceHash: storeSource(context, source),
    };
    const test = context.db
      .insert(tests)
      .values({ ...draft, ...setup, status: "queued" })
      .returning()
      .get();
    dropOldTests(context, test);
    return test.id;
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
  ladder: Ladder,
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

function requireRoom({ db }: Store, author: User): void {
  const unfinished = db
    .select()
    .from(tests)
    .where(and(eq(tests.playerId, author.id), IS_UNFINISHED))
    .all();
  if (unfinished.length >= MOST_UNFINISHED) {
    throw new RateLimited(
      `You have ${MOST_UNFINISHED} tests waiting. Try again when one has ended.`,
      USUAL_TEST_SECONDS,
    );
  }
}

/** The newest first. */
export function testsOf({ db }: Store, playerId: number, ladderId: number): Test[] {
  const isTheirs = and(eq(tests.playerId, playerId), eq(tests.ladderId, ladderId));
  return db.select().from(tests).where(isTheirs).orderBy(desc(tests.id)).all();
}

function dropOldTests(store: Store, { playerId, ladderId }: Test): void {
  const old = testsOf(store, playerId, ladderId).slice(TESTS_KEPT);
  store.db
    .delete(tests)
    .where(
      inArray(
        tests.id,
        old.map(({ id }) => id),
      ),
    )
    .run();
  dropUnusedSources(
    store,
    old.map(({ sourceHash }) => sourceHash),
  );
}

export function findTest({ db }: Store, id: number): Test | undefined {
  return db.select().from(tests).where(eq(tests.id, id)).get();
}

export function updateTest({ db, events }: Context, id: number, change: Partial<Test>): void {
  db.update(tests).set(change).where(eq(tests.id, id)).run();
  events.emit("changed", `test ${id}`);
}

export function recordTest(context: Context, id: number, { replay, stderr }: PlayedMatch): void {
  inTransaction(context.db, () => {
    const test = findTest(context, id);
    if (!test) return;
    const isOwnOpponent =
      test.opponentId !== null &&
      submissionById(context, test.opponentId).playerId === test.playerId;
    const own = stderr.map((log, seat) => (seat === test.seat || isOwnOpponent ? log : null));
    context.db
      .insert(testReplays)
      .values({ testId: id, data: pack(replay), stderr: pack(own) })
      .run();
    updateTest(context, id, { status: "played", outcome: replay.result });
  });
}
