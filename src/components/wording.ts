import type { MatchSummary, TournamentSummary } from "@/api/types";
import type { FaultKind } from "@/engine";
import { findGame } from "@/games";
import { countOf } from "./format";

/** Each follows a bot's name. */
export const FAULT_PHRASES: Record<FaultKind, string> = {
  invalid: "gave an invalid answer",
  timeout: "ran out of time",
  crash: "crashed",
  memory: "ran out of memory",
  output: "printed too much",
};

export const MATCH_KIND_NAMES: Record<MatchSummary["kind"], string> = {
  check: "Check match",
  duel: "Boss duel",
  trial: "Solo trial",
  ranking: "Ranking match",
  comparison: "Comparison",
  tournament: "Tournament",
  final: "Final",
  marks: "Marking",
};

export const FORMAT_NAMES: Record<TournamentSummary["format"], string> = {
  "round-robin": "Round-robin",
  swiss: "Swiss",
  knockout: "Knockout",
};

export const SEAT_NAMES = ["First", "Second"];

export function gameName(id: string): string {
  return findGame(id)?.name ?? id;
}

export function describeQueue(jobsAhead: number | null): string {
  if (jobsAhead === null) return "Waiting for a worker.";
  if (jobsAhead === 0) return "Nothing is ahead of it in the queue.";
  return `In the queue, behind ${countOf(jobsAhead, "job")}.`;
}

/** For a page that holds what the user has typed, which signing in here would lose. */
export const SIGNED_OUT = "You are signed out. Sign in from another tab, and then try again.";
