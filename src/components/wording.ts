import type { MatchSummary, TournamentSummary } from "@/api/types";
import { at, type FaultKind } from "@/engine";
import { resultFor } from "@/ranking";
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

export const SEAT_NAMES = [
  "First",
  "Second",
  "Third",
  "Fourth",
  "Fifth",
  "Sixth",
  "Seventh",
  "Eighth",
];

const RESULT_NAMES = { win: "Won", draw: "Drew", loss: "Lost" };

/** How a match went for one bot. Among three or more, one that did not win has a place. */
export function tellResult(
  ranks: number[],
  index: number,
): { label: string; tone: "good" | "plain" | "bad" } {
  const result = resultFor(ranks, index);
  const rank = at(ranks, index);
  if (result === "win") return { label: RESULT_NAMES.win, tone: "good" };
  const isLast = result === "loss" && rank === Math.max(...ranks);
  const isPlace = ranks.length > 2 && ranks.some((other) => other !== rank);
  const isShared = ranks.indexOf(rank) !== ranks.lastIndexOf(rank);
  const place = `${at(SEAT_NAMES, rank - 1)}${isShared ? ", shared" : ""}`;
  return { label: isPlace ? place : RESULT_NAMES[result], tone: isLast ? "bad" : "plain" };
}

export function describeQueue(jobsAhead: number | null): string {
  if (jobsAhead === null) return "Waiting for a worker.";
  if (jobsAhead === 0) return "Nothing is ahead of it in the queue.";
  return `In the queue, behind ${countOf(jobsAhead, "job")}.`;
}

/** For a page that holds what the user has typed, which signing in here would lose. */
export const SIGNED_OUT = "You are signed out. Sign in from another tab, and then try again.";

export const CUT_OFF = "The server can't be reached. This page will catch up when it is back.";
