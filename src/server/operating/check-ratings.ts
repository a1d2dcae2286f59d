import { and, asc, eq, gt, isNotNull } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import { at, LEAGUE_NAMES, type League, type Outcome } from "@/engine";
import { NEW_SKILL, type RatingSettings, shownRating } from "@/ranking";
import type { Store } from "../context";
import { ladders, matches, seats, standings } from "../database/schema";
import { type RatedRecord, recordsAfter } from "../ladder/rating";

const BATCH = 5000;

/** Another machine's `exp` may differ in its last digit. A tampered rating differs by far more. */
const TOLERANCE = 1e-9;

const NEW_RECORD: RatedRecord = {
  ...NEW_SKILL,
  rating: shownRating(NEW_SKILL),
  wins: 0,
  draws: 0,
  losses: 0,
};
const FIELDS = ["rating", "mu", "sigma", "wins", "draws", "losses"] as const;

interface RatedMatch extends RatingSettings {
  id: number;
  sequence: number | null;
  league: League;
  outcome: Outcome | null;
  first: { submissionId: number; rating: number | null };
  second: { submissionId: number; rating: number | null };
}

export type Report = (difference: string) => void;

/** Rates the whole log again, reports where the stored ratings differ, and gives its length. */
export function checkRatings(store: Store, report: Report): number {
  const records = new Map<string, RatedRecord>();
  let rated = 0;
  let last = 0;
  for (const match of ratedMatches(store)) {
    if (match.sequence !== last + 1) report(`Rated result ${last + 1} is missing from the log.`);
    rateAgain(match, records, report);
    last = match.sequence ?? last;
    rated += 1;
  }
  compareStandings(store, records, report);
  return rated;
}

function keyOf(submissionId: number, league: League): string {
  return `Submission ${submissionId} in ${LEAGUE_NAMES[league]}`;
}

function differs(stored: number | null, rebuilt: number): boolean {
  return stored === null || !(Math.abs(stored - rebuilt) <= TOLERANCE);
}

function rateAgain(match: RatedMatch, records: Map<string, RatedRecord>, report: Report): void {
  if (!match.outcome) {
    report(`Match ${match.id} is rated, but has no result.`);
    return;
  }
  const seated = [match.first, match.second];
  const keys = seated.map(({ submissionId }) => keyOf(submissionId, match.league));
  const before = keys.map((key) => records.get(key) ?? NEW_RECORD);
  for (const [seat, record] of recordsAfter(before, match.outcome.ranks, match).entries()) {
    records.set(at(keys, seat), record);
    const { rating } = at(seated, seat);
    if (!differs(rating, record.rating)) continue;
    report(
      `${at(keys, seat)} has rating ${rating} after match ${match.id}, and the log gives ${record.rating}.`,
    );
  }
}

function compareStandings({ db }: Store, records: Map<string, RatedRecord>, report: Report): void {
  for (const standing of db.select().from(standings).where(eq(standings.edition, "live")).all()) {
    const key = keyOf(standing.submissionId, standing.league);
    const record = records.get(key) ?? NEW_RECORD;
    records.delete(key);
    const field = FIELDS.find((name) => differs(standing[name], record[name]));
    if (field)
      report(`${key} has ${field} ${standing[field]}, and the log gives ${record[field]}.`);
  }
  for (const key of records.keys()) report(`${key} has rated matches, but no rating.`);
}

function* ratedMatches({ db }: Store): Generator<RatedMatch> {
  const other = alias(seats, "other");
  const { id, sequence, league, outcome } = matches;
  for (let after = 0; ; ) {
    const batch = db
      .select({
        id,
        sequence,
        league,
        outcome,
        beta: ladders.beta,
        tau: ladders.tau,
        first: { submissionId: seats.submissionId, rating: seats.rating },
        second: { submissionId: other.submissionId, rating: other.rating },
      })
      .from(matches)
      .innerJoin(ladders, eq(ladders.id, matches.ladderId))
      .innerJoin(seats, and(eq(seats.matchId, id), eq(seats.seat, 0)))
      .innerJoin(other, and(eq(other.matchId, id), eq(other.seat, 1)))
      .where(and(isNotNull(sequence), gt(sequence, after)))
      .orderBy(asc(sequence))
      .limit(BATCH)
      .all();
    yield* batch;
    if (batch.length < BATCH) return;
    after = Number(batch.at(-1)?.sequence);
  }
}
