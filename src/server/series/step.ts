import { eq } from "drizzle-orm";
import { at, higherLeague, range, sum } from "@/engine";
import {
  finalStandings,
  type GameResult,
  judgeComparison,
  type PlayedFixture,
  planFinalRound,
  tableRounds,
  tournamentState,
} from "@/ranking";
import type { GameStore } from "../context";
import { existing } from "../database/database";
import { type Plan, type Series, type SeriesSummary, type Slot, series } from "../database/schema";
import { isRoundOver } from "../matches/records";
import { isCounted, type Logged, seriesLog } from "./log";

export interface SeriesStep {
  summary: SeriesSummary;
  /** The matches to queue, which is none at the end. Null while earlier ones are outstanding. */
  next: Slot[] | null;
}

/** A step's matches are queued in one transaction on the server's event loop, so they are few. */
const MOST_AT_ONCE = 400;
const COMPARISON_ROUND = 8;
const POINTS: Record<GameResult, number> = { win: 1, draw: 0.5, loss: 0 };

/** What a series has come to, and what it should play next. It depends on the log alone. */
export function stepSeries(store: GameStore, id: number): SeriesStep {
  const { db } = store;
  const row = existing(db.select().from(series).where(eq(series.id, id)).get());
  const log = seriesLog(store, row);
  const { summary, plan } = assess(row, log);
  return { summary, next: isRoundOver(store, id) ? plan() : null };
}

interface Assessment {
  summary: SeriesSummary;
  plan(): Slot[];
}

function assess({ plan, entrants: { length: entrants } }: Series, log: Logged[]): Assessment {
  const played = new Set(log.map(({ matchId }) => matchId)).size;
  const games = log.filter((game): game is Logged & PlayedFixture => game.second !== null);
  switch (plan.kind) {
    case "comparison":
      return assessComparison(plan, log);
    case "marks":
      return assessMarks(plan, log);
    case "final":
      return {
        summary: {
          kind: "final",
          played,
          standings: finalStandings(entrants, games.filter(isCounted)),
        },
        plan: () => nextOfFinal(plan, entrants, games),
      };
    case "tournament": {
      const { next, ...state } = tournamentState({ ...plan, entrants }, games);
      return {
        summary: { kind: "tournament", played, state },
        plan: () => next.slice(0, MOST_AT_ONCE),
      };
    }
  }
}

function nextOfFinal(plan: Plan<"final">, entrants: number, log: PlayedFixture[]): Slot[] {
  const { tableSizes } = plan;
  if (!tableSizes) return planFinalRound({ ...plan, entrants }, log);
  const roundsPlayed = new Set(log.map(({ round }) => round)).size;
  return tableRounds({ ...plan, entrants, tableSizes })[roundsPlayed] ?? [];
}

function assessComparison({ maxMatches }: Plan<"comparison">, log: Logged[]): Assessment {
  const results = new Map(log.map(({ game, result }) => [game, result]));
  const comparison = judgeComparison(
    range(log.length).map((game) => results.get(game) ?? null),
    maxMatches,
  );
  const wanted =
    comparison.verdict === "open" ? Math.min(COMPARISON_ROUND, maxMatches - log.length) : 0;
  return {
    summary: { kind: "comparison", played: log.length, comparison },
    plan: () =>
      range(wanted).map((n) => ({
        round: 0,
        pairing: 0,
        game: log.length + n,
        first: 0,
        second: 1,
      })),
  };
}

/** Every pupil has the same slots but for `first`, and so meets each boss on the same seeds. */
function assessMarks(
  { pupilLeagues, gates, matchesEach }: Plan<"marks">,
  log: Logged[],
): Assessment {
  const keyOf = ({ first, pairing, game }: Slot): string => `${first} ${pairing} ${game}`;
  const results = new Map(log.map((game) => [keyOf(game), game]));
  const slotsOf = (first: number, pairing: number): Slot[] => {
    const gate = at(gates, pairing);
    // A bot that has moved up may use commands that a lower league lacks.
    const league = higherLeague(gate.league, at(pupilLeagues, first));
    // Games 2k and 2k + 1 share a seed, which a solo game has no second seat for.
    const stride = gate.boss === null ? 2 : 1;
    return range(matchesEach).map((n) => ({
      round: 0,
      pairing,
      game: n * stride,
      first,
      second: gate.boss,
      league,
    }));
  };
  const slots = pupilLeagues.map((_, first) =>
    gates.map((_gate, pairing) => slotsOf(first, pairing)),
  );
  const shareOf = (own: Slot[]): number | null => {
    const counted = own.flatMap((slot) => results.get(keyOf(slot)) ?? []).filter(isCounted);
    if (counted.length === 0) return null;
    return sum(counted.map(({ result }) => POINTS[result])) / counted.length;
  };
  const shares = slots.map((own) => own.map(shareOf));
  const incomplete = [...new Set(log.flatMap(({ ruling, first }) => (ruling ? first : [])))];
  return {
    summary: { kind: "marks", played: log.length, shares, incomplete },
    plan: () =>
      slots
        .flat(2)
        .filter((slot) => !results.has(keyOf(slot)))
        .slice(0, MOST_AT_ONCE),
  };
}
