import type { MatchJob, SourceProgram } from "@/runner/jobs";
import type { Store } from "../context";
import { existing } from "../database/database";
import type { Test } from "../database/schema";
import { ladderById } from "../games/ladders";
import { findMatch, seatsOf } from "../matches/records";
import { submissionById } from "../submissions/records";
import { sourceLanguage } from "../submissions/sources";

export function programOfSource(store: Store, hash: string): SourceProgram {
  return { kind: "source", hash, language: sourceLanguage(store, hash) };
}

export function programOfSubmission(store: Store, id: number): SourceProgram {
  return programOfSource(store, submissionById(store, id).sourceHash);
}

function rulesOf(store: Store, ladderId: number): Pick<MatchJob, "game" | "rulesVersion"> {
  const { game, rulesVersion } = ladderById(store, ladderId);
  return { game, rulesVersion: rulesVersion ?? undefined };
}

export function matchJob(store: Store, matchId: number): MatchJob {
  const { ladderId, league, seed } = existing(findMatch(store, matchId));
  const programs = seatsOf(store, matchId).map((seat) =>
    programOfSubmission(store, seat.submissionId),
  );
  return { kind: "match", ...rulesOf(store, ladderId), league, seed, programs };
}

export function testJob(
  store: Store,
  { ladderId, league, seed, seat, sourceHash, opponentId }: Test,
): MatchJob {
  const opponents = opponentId ? [programOfSubmission(store, opponentId)] : [];
  const programs = opponents.toSpliced(seat, 0, programOfSource(store, sourceHash));
  return { kind: "match", ...rulesOf(store, ladderId), league, seed, programs };
}
