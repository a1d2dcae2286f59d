import { eq } from "drizzle-orm";
import type { BuildJob, MatchJob, SourceProgram } from "@/runner/jobs";
import type { Store } from "../context";
import { existing } from "../database/database";
import { sources, submissions } from "../database/schema";
import { ladderById } from "../ladder/ladders";
import { findMatch, seatsOf } from "../matches/records";

function programOfSubmission({ db }: Store, submissionId: number): SourceProgram {
  const source = db
    .select({ hash: sources.hash, language: sources.language })
    .from(submissions)
    .innerJoin(sources, eq(sources.hash, submissions.sourceHash))
    .where(eq(submissions.id, submissionId))
    .get();
  return { kind: "source", ...existing(source) };
}

export function buildJob(store: Store, submissionId: number): BuildJob {
  return { kind: "build", program: programOfSubmission(store, submissionId) };
}

export function matchJob(store: Store, matchId: number): MatchJob {
  const { ladderId, league, seed } = existing(findMatch(store, matchId));
  const programs = seatsOf(store, matchId).map((seat) =>
    programOfSubmission(store, seat.submissionId),
  );
  return { kind: "match", game: ladderById(store, ladderId).game, league, seed, programs };
}
