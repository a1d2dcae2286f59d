import { and, desc, eq, inArray } from "drizzle-orm";
import type { PlayedMatch } from "@/runner/jobs";
import type { Source } from "@/runner/source";
import { playerById } from "../accounts/players";
import type { Context, Store } from "../context";
import { inTransaction } from "../database/database";
import { type Test, testReplays, tests, UNFINISHED_TEST_STATUSES } from "../database/schema";
import { logsToStore, pack } from "../matches/replays";
import { RateLimited } from "../refusal";
import { requireQuota } from "../submissions/quota";
import { requireUnerased, submissionById } from "../submissions/records";
import { dropUnusedSources, storeSource } from "../submissions/sources";

export const IS_UNFINISHED = inArray(tests.status, UNFINISHED_TEST_STATUSES);

const MOST_UNFINISHED = 3;
const USUAL_TEST_SECONDS = 5;

/** How many of a player's tests are kept on each ladder. */
const TESTS_KEPT = 30;

type Setup = Pick<Test, "ladderId" | "league" | "opponentId" | "others" | "seed" | "seat">;

/** Gives the new test's id. */
export function insertTest(store: Store, playerId: number, source: Source, setup: Setup): number {
  requireRoom(store, playerId);
  requireUnerased(store, [setup.opponentId, ...setup.others]);
  const draft = { playerId, sourceHash: storeSource(store, source) };
  const test = store.db
    .insert(tests)
    .values({ ...draft, ...setup, fileName: source.ownName, status: "queued" })
    .returning()
    .get();
  dropOldTests(store, test);
  requireQuota(store, test);
  return test.id;
}

function requireRoom({ db }: Store, playerId: number): void {
  const unfinished = db
    .select()
    .from(tests)
    .where(and(eq(tests.playerId, playerId), IS_UNFINISHED))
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
  dropUnusedSources(store, old);
}

export function findTest({ db }: Store, id: number): Test | undefined {
  return db.select().from(tests).where(eq(tests.id, id)).get();
}

export function updateTest({ db, events }: Context, id: number, change: Partial<Test>): void {
  db.update(tests).set(change).where(eq(tests.id, id)).run();
  events.emit("changed", `test ${id}`);
}

/** The submissions by seat, with null for the draft and its copies. */
export function lineupOfTest({ opponentId, others, seat }: Test): (number | null)[] {
  return [...(opponentId ? [opponentId] : []), ...others].toSpliced(seat, 0, null);
}

/** The cause may quote a referee's stderr, so it is kept only for an organiser. */
export function failTest(context: Context, { id, playerId }: Test, cause: string): void {
  const buildLog = playerById(context, playerId).isOrganiser ? cause : null;
  updateTest(context, id, { status: "failed", buildLog });
}

export function recordTest(context: Context, id: number, played: PlayedMatch): void {
  const { replay } = played;
  inTransaction(context.db, () => {
    const test = findTest(context, id);
    if (!test) return;
    const isOwn = lineupOfTest(test).map(
      (id) => !id || submissionById(context, id).playerId === test.playerId,
    );
    const own = logsToStore(played).map((log, seat) => (isOwn[seat] ? log : null));
    context.db
      .insert(testReplays)
      .values({ testId: id, data: pack(replay), stderr: pack(own) })
      .run();
    updateTest(context, id, { status: "played", outcome: replay.result });
  });
}
