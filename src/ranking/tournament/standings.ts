import { combined, reversed, type Score } from "../fixture";
import { entry, indices, total } from "../numbers";
import type { Pairing } from "./series";

/** A pairing as one of its sides saw it. */
interface Encounter extends Score {
  opponent: number | null;
  points: number;
}

export interface Career {
  entrant: number;
  points: number;
  encounters: Encounter[];
}

/** Wins, draws and losses count matches. A point is a pairing won, and a drawn one gives half. */
export interface TournamentStanding extends Score {
  entrant: number;
  rank: number;
  points: number;
  /** One for each of the format's `TIE_BREAKS`. More is better, but for the seed, which is last. */
  tieBreaks: number[];
}

export interface TieBreak {
  words: string;
  measure(own: Career, field: readonly Career[]): number;
}

export const HEAD_TO_HEAD: TieBreak = {
  words: "Points against those level on points",
  measure: (own, field) =>
    overOpponents(own, field, (rival, points) => (rival.points === own.points ? points : 0)),
};

export const BUCHHOLZ: TieBreak = {
  words: "Opponents' points (Buchholz)",
  measure: (own, field) => overOpponents(own, field, (rival) => rival.points),
};

export const SONNEBORN_BERGER: TieBreak = {
  words: "Points of opponents beaten, and half of those drawn with (Sonneborn–Berger)",
  measure: (own, field) => overOpponents(own, field, (rival, points) => rival.points * points),
};

export const MATCH_LEAD: TieBreak = {
  words: "Matches won less matches lost",
  measure: ({ encounters }) => leadIn(encounters),
};

export const LAST_MATCH_LEAD: TieBreak = {
  words: "Matches won less matches lost in the last pairing",
  measure: ({ encounters }) => leadIn(encounters.slice(-1)),
};

export function careersOf(entrants: number, rounds: readonly Pairing[][]): Career[] {
  const careers = indices(entrants).map(
    (entrant): Career => ({ entrant, points: 0, encounters: [] }),
  );
  for (const pairing of rounds.flat()) {
    const { first, second, isDecided, winner } = pairing;
    const isDrawn = isDecided && winner === null && second !== null;
    const note = (own: number, opponent: number | null, score: Score): void => {
      const points = isDrawn ? 0.5 : Number(winner === own);
      const career = entry(careers, own);
      career.points += points;
      career.encounters.push({ opponent, points, ...combined([score]) });
    };
    note(first, second, pairing);
    if (second !== null) note(second, first, reversed(pairing));
  }
  return careers;
}

export function rankCareers(
  field: readonly Career[],
  tieBreaks: readonly TieBreak[],
): TournamentStanding[] {
  return field
    .map((own) => ({ ...own, measures: tieBreaks.map(({ measure }) => measure(own, field)) }))
    .sort((a, b) => b.points - a.points || firstDifference(b.measures, a.measures))
    .map(({ entrant, points, encounters, measures }, above) => ({
      entrant,
      rank: above + 1,
      points,
      ...combined(encounters),
      tieBreaks: [...measures, entrant + 1],
    }));
}

function firstDifference(a: readonly number[], b: readonly number[]): number {
  return a.map((value, index) => value - entry(b, index)).find((gap) => gap !== 0) ?? 0;
}

function leadIn(encounters: readonly Encounter[]): number {
  return total(encounters.map(({ wins, losses }) => wins - losses));
}

function overOpponents(
  { encounters }: Career,
  field: readonly Career[],
  worth: (rival: Career, pointsTaken: number) => number,
): number {
  return total(
    encounters.map(({ opponent, points }) =>
      opponent === null ? 0 : worth(entry(field, opponent), points),
    ),
  );
}
