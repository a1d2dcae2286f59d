import type { League } from "@/engine";
import type {
  Comparison,
  Fixture,
  finalStandings,
  TableFixture,
  TournamentFormat,
  TournamentState,
} from "@/ranking";

/** A match's place in its series. Entrants are named by index; a solo game has no second. */
export type Slot = Omit<Fixture, "second"> & {
  second: number | null;
  league?: League;
  table?: TableFixture["table"];
};

/** One part of a contest's marks: the way out of one league. */
export interface MarkedGate {
  league: League;
  /** The boss's index among the entrants, or null where the gate is a solo trial. */
  boss: number | null;
}

export type SeriesPlan =
  | { kind: "comparison"; maxMatches: number }
  | { kind: "tournament"; name: string; format: TournamentFormat; bestOf: number; rounds?: number }
  | {
      kind: "final";
      prizePlaces: number;
      matchesEach: number;
      fewestFinalists: number;
      /** Only for a game that seats more than two. */
      tableSizes?: number[];
    }
  | {
      kind: "marks";
      matchesEach: number;
      /** The entrants are the pupils' bots, whose leagues these are, and then the bosses. */
      pupilLeagues: League[];
      gates: MarkedGate[];
      /** The players who were left out, being disabled or withdrawn when it began. */
      leftOutIds: number[];
      /** Set where one player is marked later than the rest. */
      latePlayerId?: number;
    };

export type Plan<Kind> = Extract<SeriesPlan, { kind: Kind }>;

export type FinalPlace = ReturnType<typeof finalStandings>[number];

export type SeriesSummary = { played: number } & (
  | { kind: "comparison"; comparison: Comparison }
  | { kind: "tournament"; state: Omit<TournamentState, "next"> }
  | { kind: "final"; standings: FinalPlace[] }
  | {
      kind: "marks";
      /** For each pupil, the share of the points taken at each gate. Null where none counted. */
      shares: (number | null)[][];
      /** The pupils, by index, some of whose matches were settled without play. */
      incomplete?: number[];
    }
);
