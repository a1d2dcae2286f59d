import { at, type Outcome, ranksAmong } from "@/engine";
import { type GameResult, resultFor } from "@/ranking";
import type { BuildResult, JobFailure, PlayedMatch } from "@/runner/jobs";
import type { Context } from "../context";
import { existing, inTransaction } from "../database/database";
import type { Match } from "../database/schema";
import { ladderById } from "../games/ladders";
import { gateOf } from "../games/leagues";
import {
  findMatch,
  lastSequence,
  type Seat,
  seatsOf,
  updateMatch,
  updateSeat,
} from "../matches/records";
import { storeReplay } from "../matches/replays";
import { buildWords } from "../submissions/build-words";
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
    const bot = submissionById(context, submissionId);
    if (bot.stage !== "building") return;
    const words = buildWords(context, bot, result);
    if (result.status === "built") {
      moveOn(context, submissionId, { stage: "checking", isBuilt: true, ...words });
      return;
    }
    const message = "It does not build.";
    updateSubmission(context, submissionId, { stage: "rejected", message, ...words });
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
    // A match is cancelled when a bot leaves the league, though a worker may still finish it. A
    // hidden seed counts even then, since the bot may return and would not play it again.
    const isStillWanted = match.status !== "cancelled" || match.isSecret;
    const isRated = isStillWanted && ["duel", "ranking"].includes(match.kind);
    const seated = seatsOf(context, matchId);
    updateMatch(context, matchId, {
      status: "played",
      challengerSeat: seatToJudge(match, seated, outcome),
      outcome,
      turns: turns.length,
      playedAt: new Date(),
      isSealed: isFrozen(ladderById(context, match.ladderId)),
      sequence: isRated ? lastSequence(context) + 1 : null,
    });
    storeReplay(context, matchId, played);
    recordSeats(context, match, seated, outcome);
    if (isRated) rate(context, match, seated, outcome);
    advance(context, match.challengerId);
    context.events.emit("changed", `submission ${match.challengerId}`);
    if (match.seriesId) context.events.emit("series", match.seriesId);
  });
}

/** A bot that is checked against copies of itself answers for each: one's fault may end the match. */
function seatToJudge(match: Match, seated: Seat[], { faults }: Outcome): number {
  if (match.kind !== "check" || faults[match.challengerSeat]) return match.challengerSeat;
  const faulty = seated.find(
    ({ seat, submissionId }) => submissionId === match.challengerId && faults[seat],
  );
  return faulty?.seat ?? match.challengerSeat;
}

function recordSeats(context: Context, match: Match, seated: Seat[], outcome: Outcome): void {
  const counted = seated.flatMap(({ seat, isFiller }) => (isFiller ? [] : seat));
  const ranks = ranksAmong(counted, outcome);
  const resultOf = (seat: number): GameResult | null =>
    ranks.length > 1
      ? resultFor(ranks, counted.indexOf(seat))
      : soloResult(context, match, outcome);
  for (const { seat, isFiller } of seated) {
    updateSeat(context, match.id, seat, {
      result: isFiller ? null : resultOf(seat),
      rank: at(outcome.ranks, seat),
      fault: outcome.faults[seat]?.kind ?? null,
    });
  }
}

/** Only a trial is won or lost alone. */
function soloResult(context: Context, match: Match, outcome: Outcome): GameResult | null {
  const gate = gateOf(context, ladderById(context, match.ladderId), match.league);
  return gate && match.kind === "trial" ? gateResult(gate, { ...match, outcome }) : null;
}

function rate(context: Context, match: Match, seated: Seat[], outcome: Outcome): void {
  const counted = seated.filter(({ isFiller }) => !isFiller);
  const seats = counted.map(({ seat }) => seat);
  const before = counted.map(({ submissionId }) =>
    existing(findStanding(context, submissionId, match.league)),
  );
  const after = recordsAfter(before, seats, outcome, ladderById(context, match.ladderId));
  for (const [index, record] of after.entries()) {
    updateStanding(context, at(before, index).submissionId, match.league, record);
    updateSeat(context, match.id, at(seats, index), { rating: record.rating });
  }
  context.events.emit("board", match.ladderId, match.league);
}
