import { and, asc, eq, gt, isNotNull } from "drizzle-orm";
import { at, LEAGUE_NAMES, type League, type Outcome } from "@/engine";
import { NEW_SKILL, type RatingSettings, shownRating } from "@/ranking";
import type { Store } from "../context";
import { ladders, matches, standings } from "../database/schema";
import { type RatedRecord, recordsAfter } from "../ladder/rating";
import { countedSeatsOf, type Seat } from "../matches/records";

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
  seated: Seat[];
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
  const { seated, outcome } = match;
  const keys = seated.map(({ submissionId }) => keyOf(submissionId, match.league));
  const before = keys.map((key) => records.get(key) ?? NEW_RECORD);
  const after = recordsAfter(
    before,
    seated.map(({ seat }) => seat),
    outcome,
    match,
  );
  for (const [index, record] of after.entries()) {
    records.set(at(keys, index), record);
    const { rating } = at(seated, index);
    if (!differs(rating, record.rating)) continue;
    report(
      `${at(keys, index)} has rating ${rating} after match ${match.id}, and the log gives ${record.rating}.`,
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

function* ratedMatches(store: Store): Generator<RatedMatch> {
  const { db } = store;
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
      })
      .from(matches)
      .innerJoin(ladders, eq(ladders.id, matches.ladderId))
      .where(and(isNotNull(sequence), gt(sequence, after)))
      .orderBy(asc(sequence))
      .limit(BATCH)
      .all();
    for (const match of batch) yield { ...match, seated: countedSeatsOf(store, match.id) };
    if (batch.length < BATCH) return;
    after = Number(batch.at(-1)?.sequence);
  }
}
