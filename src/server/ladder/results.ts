import { at, type Outcome } from "@/engine";
import type { GameResult } from "@/ranking";
import type { BuildResult, JobFailure, PlayedMatch } from "@/runner/jobs";
import type { Context } from "../context";
import { existing, inTransaction } from "../database/database";
import type { Match } from "../database/schema";
import { ladderById } from "../games/ladders";
import { gateOf } from "../games/leagues";
import {
  findMatch,
  lastSequence,
  resultFor,
  seatsOf,
  updateMatch,
  updateSeat,
} from "../matches/records";
import { storeReplay } from "../matches/replays";
import { submissionById, updateSubmission } from "../submissions/records";
import { isFrozen } from "./freeze";
import { gateResult } from "./gates";
import { advance, moveOn } from "./progress";
import { recordsAfter } from "./rating";
import { findStanding, updateStanding } from "./standings";

export function recordBuild(
  context: Context,
  submissionId: number,
  result: Exclude<BuildResult, JobFailure>,
): void {
  inTransaction(context.db, () => {
    // A later bot may have replaced this one while it was building.
    if (submissionById(context, submissionId).stage !== "building") return;
    if (result.status === "built") {
      moveOn(context, submissionId, { stage: "checking", isBuilt: true });
      return;
    }
    const message = "It does not build.";
    updateSubmission(context, submissionId, { stage: "rejected", message, buildLog: result.log });
  });
}

/** Stores a result, its replay and the new ratings together. A second delivery changes nothing. */
export function recordMatch(context: Context, matchId: number, played: PlayedMatch): void {
  inTransaction(context.db, () => {
    const match = existing(findMatch(context, matchId));
    if (match.status === "played" || match.status === "ruled") return;
    // Its series has ended, and what that came to is a record.
    if (match.status === "cancelled" && match.seriesId) return;
    const { result: outcome, turns } = played.replay;
    // A match is cancelled when either bot leaves the league, though a worker may still finish it.
    const isRated = match.status !== "cancelled" && ["duel", "ranking"].includes(match.kind);
    updateMatch(context, matchId, {
      status: "played",
      outcome,
      turns: turns.length,
      playedAt: new Date(),
      isSealed: isFrozen(ladderById(context, match.ladderId)),
      sequence: isRated ? lastSequence(context) + 1 : null,
    });
    storeReplay(context, matchId, played);
    recordSeats(context, match, outcome);
    if (isRated) rate(context, match, outcome);
    advance(context, match.challengerId);
    context.events.emit("changed", `submission ${match.challengerId}`);
    if (match.seriesId) context.events.emit("series", match.seriesId);
  });
}

function recordSeats(context: Context, match: Match, outcome: Outcome): void {
  const { ranks, faults } = outcome;
  for (const [seat, fault] of faults.entries()) {
    const result = ranks.length > 1 ? resultFor(ranks, seat) : soloResult(context, match, outcome);
    updateSeat(context, match.id, seat, { result, fault: fault?.kind ?? null });
  }
}

/** Only a trial is won or lost alone. */
function soloResult(context: Context, match: Match, outcome: Outcome): GameResult | null {
  const gate = gateOf(context, ladderById(context, match.ladderId), match.league);
  return gate && match.kind === "trial" ? gateResult(gate, { ...match, outcome }) : null;
}

function rate(context: Context, match: Match, { ranks }: Outcome): void {
  const before = seatsOf(context, match.id).map(({ submissionId }) =>
    existing(findStanding(context, submissionId, match.league)),
  );
  const after = recordsAfter(before, ranks, ladderById(context, match.ladderId));
  for (const [seat, record] of after.entries()) {
    updateStanding(context, at(before, seat).submissionId, match.league, record);
    updateSeat(context, match.id, seat, { rating: record.rating });
  }
  context.events.emit("board", match.ladderId, match.league);
}
