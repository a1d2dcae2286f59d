import { max } from "drizzle-orm";
import { at, type Outcome } from "@/engine";
import { rateMatch, shownRating } from "@/ranking";
import type { BuildResult, JobFailure, PlayedMatch } from "@/runner/jobs";
import type { Context } from "../context";
import { existing, inTransaction } from "../database/database";
import { type Match, matches } from "../database/schema";
import { findMatch, resultFor, seatsOf, updateMatch, updateSeat } from "../matches/records";
import { storeReplay } from "../matches/replays";
import { submissionById, updateSubmission } from "../submissions/records";
import { ladderById } from "./ladders";
import { advance, moveOn } from "./progress";
import { findStanding, updateStanding } from "./standings";

const TALLY = { win: "wins", draw: "draws", loss: "losses" } as const;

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
    if (match.status === "played") return;
    const { result: outcome, turns } = played.replay;
    // A match is cancelled when either bot leaves the league, though a worker may still finish it.
    const isRated = match.status !== "cancelled" && ["duel", "ranking"].includes(match.kind);
    updateMatch(context, matchId, {
      status: "played",
      outcome,
      turns: turns.length,
      playedAt: new Date(),
      isSealed: ladderById(context, match.ladderId).frozenAt !== null,
      sequence: isRated ? nextSequence(context) : null,
    });
    storeReplay(context, matchId, played);
    recordSeats(context, matchId, outcome);
    if (isRated) rate(context, match, outcome);
    advance(context, match.challengerId);
    context.events.emit("changed", `submission ${match.challengerId}`);
    if (match.seriesId) context.events.emit("series", match.seriesId);
  });
}

function recordSeats(context: Context, matchId: number, { ranks, faults }: Outcome): void {
  for (const [seat, fault] of faults.entries()) {
    const result = ranks.length > 1 ? resultFor(ranks, seat) : null;
    updateSeat(context, matchId, seat, { result, fault: fault?.kind ?? null });
  }
}

/** Rating updates depend on their order, so a rebuilt ladder must apply them in the same one. */
function nextSequence({ db }: Context): number {
  const last = db
    .select({ sequence: max(matches.sequence) })
    .from(matches)
    .get();
  return (last?.sequence ?? 0) + 1;
}

function rate(context: Context, match: Match, { ranks }: Outcome): void {
  const before = seatsOf(context, match.id).map(({ submissionId }) =>
    existing(findStanding(context, submissionId, match.league)),
  );
  const { beta, tau } = ladderById(context, match.ladderId);
  const after = rateMatch([at(before, 0), at(before, 1)], [at(ranks, 0), at(ranks, 1)], {
    beta,
    tau,
  });
  for (const [seat, standing] of before.entries()) {
    const { mu, sigma } = at(after, seat);
    const tally = TALLY[resultFor(ranks, seat)];
    const change = { mu, sigma, rating: shownRating({ mu, sigma }), [tally]: standing[tally] + 1 };
    updateStanding(context, standing.submissionId, match.league, change);
    updateSeat(context, match.id, seat, { rating: change.rating });
  }
  context.events.emit("board", match.ladderId, match.league);
}
