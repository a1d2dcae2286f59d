import { eq } from "drizzle-orm";
import type { League, Outcome, Replay, ReplayPlayer, StderrEntry } from "@/engine";
import type { LanguageId } from "@/runner/language-ids";
import { playerById, type User } from "../accounts/players";
import type { Store } from "../context";
import { type Test, testReplays } from "../database/schema";
import type { LadderAddress } from "../games/ladders";
import { unpack } from "../matches/replays";
import { Refusal } from "../refusal";
import { type Entrant, entrantOf } from "../series/series";
import { sourceLanguage } from "../submissions/sources";
import { testsOf } from "../workbench/tests";
import type { QueryContext } from "./context";
import { jobsAheadOf } from "./queue";
import { seeLadder, seeLadderById, seeTest } from "./visibility";

export interface TestView {
  id: number;
  game: string;
  ladder: string;
  league: League;
  language: LanguageId;
  seed: string;
  /** The draft's seat. */
  seat: number;
  opponent: Entrant | null;
  /** `rejected` means that the draft does not build, and `failed` a failure of the server's. */
  status: Test["status"];
  jobsAhead: number | null;
  isPaused: boolean;
  buildLog: string | null;
  outcome: Outcome | null;
  createdAt: string;
}

function toView(context: QueryContext, user: User | null, test: Test): TestView {
  const { id, league, seed, seat, status, buildLog, outcome, opponentId } = test;
  const { game, slug, isPaused } = seeLadderById(context, user, test.ladderId);
  return {
    id,
    game,
    ladder: slug,
    league,
    language: sourceLanguage(context, test.sourceHash),
    seed,
    seat,
    opponent: opponentId ? entrantOf(context, opponentId) : null,
    status,
    jobsAhead: status === "queued" ? jobsAheadOf(context, "test", id) : null,
    isPaused,
    buildLog,
    outcome,
    createdAt: test.createdAt.toISOString(),
  };
}

export function testView(context: QueryContext, user: User | null, id: number): TestView {
  return toView(context, user, seeTest(context, user, id));
}

export function listTests(context: QueryContext, user: User, address: LadderAddress): TestView[] {
  return testsOf(context, user.id, seeLadder(context, user, address).id).map((test) =>
    toView(context, user, test),
  );
}

export function testReplay(store: Store, user: User, id: number): Replay {
  const { playerId, opponentId, seat } = seeTest(store, user, id);
  const row = store.db.select().from(testReplays).where(eq(testReplays.testId, id)).get();
  if (!row) throw new Refusal("not-found", `Test ${id} has not been played.`);
  const opponents = opponentId ? [entrantOf(store, opponentId).player.name] : [];
  const names = opponents.toSpliced(seat, 0, `${playerById(store, playerId).name} (draft)`);
  const logs = unpack<(StderrEntry[] | null)[]>(row.stderr);
  const players = names.map(
    (name, index): ReplayPlayer => ({ name, stderr: logs[index] ?? undefined }),
  );
  return { ...unpack<Replay>(row.data), players };
}
