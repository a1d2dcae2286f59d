import type { MatchJob } from "@/runner/jobs";
import type { SourceProgram } from "@/runner/source";
import type { GameStore, Store } from "../context";
import { existing } from "../database/database";
import type { Match, Test } from "../database/schema";
import { gameOf } from "../games/games";
import { ladderById } from "../games/ladders";
import { findMatch, seatsOf } from "../matches/records";
import { submissionById } from "../submissions/records";
import { sourceLanguage } from "../submissions/sources";
import { lineupOfTest } from "../workbench/tests";

export function programOfSource(store: Store, hash: string): SourceProgram {
  return { kind: "source", hash, language: sourceLanguage(store, hash) };
}

export function programOfSubmission(store: Store, id: number): SourceProgram {
  return programOfSource(store, submissionById(store, id).sourceHash);
}

function jobOf(
  store: GameStore,
  { ladderId, league, seed }: Match | Test,
  programs: SourceProgram[],
): MatchJob {
  const game = gameOf(store, ladderById(store, ladderId));
  return { kind: "match", ...game.jobFor(league), league, seed, programs };
}

export function matchJob(store: GameStore, matchId: number): MatchJob {
  const programs = seatsOf(store, matchId).map((seat) =>
    programOfSubmission(store, seat.submissionId),
  );
  return jobOf(store, existing(findMatch(store, matchId)), programs);
}

export function testJob(store: GameStore, test: Test): MatchJob {
  const draft = programOfSource(store, test.sourceHash);
  return jobOf(
    store,
    test,
    lineupOfTest(test).map((id) => (id ? programOfSubmission(store, id) : draft)),
  );
}
