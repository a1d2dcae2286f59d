import { eq } from "drizzle-orm";
import type { League, Outcome, Replay, ReplayPlayer } from "@/engine";
import { type BuildError, parseBuildLog } from "@/runner/builds/errors";
import type { LanguageId } from "@/runner/source";
import { playerById, type User } from "../accounts/players";
import type { Store } from "../context";
import { type Test, testReplays } from "../database/schema";
import type { LadderAddress } from "../games/ladders";
import { openLog, type StoredLog, unpack } from "../matches/replays";
import { Refusal } from "../refusal";
import { entrantOf } from "../series/series";
import { sourceLanguage } from "../submissions/sources";
import { lineupOfTest, testsOf } from "../workbench/tests";
import type { QueryContext } from "./context";
import { jobsAheadOf } from "./queue";
import { type NamedEntrant, seeEntrant, seeLadder, seeLadderById, seeTest } from "./visibility";

export interface TestView {
  id: number;
  game: string;
  ladder: string;
  league: League;
  language: LanguageId;
  seed: string;
  /** The draft's seat. */
  seat: number;
  opponent: NamedEntrant | null;
  /** How many seats the match has. */
  seats: number;
  /** The submissions in the seats after the opponent's. */
  others: number[];
  /** `rejected` means that the draft does not build, and `failed` a failure of the server's. */
  status: Test["status"];
  jobsAhead: number | null;
  isPaused: boolean;
  buildLog: string | null;
  /** Those of the log that lie in a source of one file. */
  buildErrors: BuildError[];
  buildWarnings: string | null;
  outcome: Outcome | null;
  createdAt: string;
}

function toView(context: QueryContext, user: User | null, test: Test): TestView {
  const { id, league, seed, seat, status, buildLog, outcome, opponentId } = test;
  const { game, slug, isPaused } = seeLadderById(context, user, test.ladderId);
  const language = sourceLanguage(context, test.sourceHash);
  return {
    id,
    game,
    ladder: slug,
    league,
    language,
    seed,
    seat,
    opponent: opponentId ? seeEntrant(context, user, opponentId) : null,
    seats: lineupOfTest(test).length,
    others: test.others.filter((other) => other !== null),
    status,
    jobsAhead: status === "queued" ? jobsAheadOf(context, "test", id) : null,
    isPaused,
    buildLog,
    buildErrors: status === "rejected" ? parseBuildLog(language, buildLog ?? "") : [],
    buildWarnings: test.buildWarnings,
    outcome,
    createdAt: test.createdAt.toISOString(),
  };
}

export function testView(context: QueryContext, user: User | null, id: number): TestView {
  return toView(context, user, seeTest(context, user, id));
}

export function listTests(context: QueryContext, user: User, address: LadderAddress): TestView[] {
  const { id, entrantId } = seeLadder(context, user, address);
  // Tests from before a player had a team are their own.
  const owners = new Set([user.id, entrantId ?? user.id]);
  return [...owners]
    .flatMap((owner) => testsOf(context, owner, id))
    .sort((a, b) => b.id - a.id)
    .map((test) => toView(context, user, test));
}

export function testReplay(store: Store, user: User, id: number): Replay {
  const test = seeTest(store, user, id);
  const row = store.db.select().from(testReplays).where(eq(testReplays.testId, id)).get();
  if (!row) throw new Refusal("not-found", `Test ${id} has not been played.`);
  const draft = `${playerById(store, test.playerId).name} (draft)`;
  const names = lineupOfTest(test).map((bot) => (bot ? entrantOf(store, bot).player.name : draft));
  const logs = unpack<(StoredLog | null)[]>(row.stderr);
  const players = names.map((name, index): ReplayPlayer => {
    const log = logs[index];
    return log ? { name, ...openLog(log) } : { name, stderr: undefined };
  });
  return { ...unpack<Replay>(row.data), players };
}
