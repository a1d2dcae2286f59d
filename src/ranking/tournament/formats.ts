import { halvings, pairKnockout } from "./knockout";
import { pairRoundRobin, roundRobinLength } from "./round-robin";
import type { Meeting, Pairing } from "./series";
import {
  BUCHHOLZ,
  HEAD_TO_HEAD,
  LAST_MATCH_LEAD,
  MATCH_LEAD,
  SONNEBORN_BERGER,
  type TieBreak,
} from "./standings";
import { pairSwiss } from "./swiss";

export const TOURNAMENT_FORMATS = ["round-robin", "swiss", "knockout"] as const;
export type TournamentFormat = (typeof TOURNAMENT_FORMATS)[number];

interface FormatRules {
  roundCount(entrants: number, wanted?: number): number;
  pair(entrants: number, earlier: readonly Pairing[][]): Meeting[];
  /** Whether a round is paired from the results of those before it. */
  followsResults: boolean;
  /** Whether a pairing must have a winner, and ends as soon as it has one. */
  eliminates: boolean;
  isByeAWin: boolean;
  tieBreaks: TieBreak[];
}

export const FORMAT_RULES: Record<TournamentFormat, FormatRules> = {
  "round-robin": {
    roundCount: roundRobinLength,
    pair: (entrants, earlier) => pairRoundRobin(entrants, earlier.length),
    followsResults: false,
    eliminates: false,
    isByeAWin: false,
    tieBreaks: [HEAD_TO_HEAD, MATCH_LEAD, SONNEBORN_BERGER],
  },
  swiss: {
    roundCount: (entrants, wanted = halvings(entrants)) => (entrants < 2 ? 0 : wanted),
    pair: pairSwiss,
    followsResults: true,
    eliminates: false,
    isByeAWin: true,
    tieBreaks: [BUCHHOLZ, SONNEBORN_BERGER, MATCH_LEAD],
  },
  knockout: {
    roundCount: halvings,
    pair: pairKnockout,
    followsResults: true,
    eliminates: true,
    isByeAWin: true,
    tieBreaks: [LAST_MATCH_LEAD],
  },
};

/** What parts entrants who are level on points, in the order tried. */
export const TIE_BREAKS: Record<TournamentFormat, string[]> = {
  "round-robin": wordsFor("round-robin"),
  swiss: wordsFor("swiss"),
  knockout: wordsFor("knockout"),
};

function wordsFor(format: TournamentFormat): string[] {
  return [...FORMAT_RULES[format].tieBreaks.map(({ words }) => words), "The better seed"];
}
