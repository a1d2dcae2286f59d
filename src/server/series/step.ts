import { and, eq, type SQL } from "drizzle-orm";
import { at, higherLeague, leagueRules, range, sum } from "@/engine";
import { findGame } from "@/games";
import {
  finalStandings,
  type GameResult,
  judgeComparison,
  type PlayedFixture,
  planFinalRound,
  tournamentState,
} from "@/ranking";
import type { Store } from "../context";
import { existing } from "../database/database";
import { type Match, matches, type Series, series } from "../database/schema";
import type { SeriesPlan, SeriesSummary, Slot } from "../database/schema/plans";
import { ladderById } from "../games/ladders";
import { isRoundOver, resultFor } from "../matches/records";

export interface SeriesStep {
  summary: SeriesSummary;
  /** The matches to queue, which is none at the end. Null while earlier ones are outstanding. */
  next: Slot[] | null;
}

export type Logged = Slot & { result: GameResult; matchId: number; seed: string };
type Plan<Kind> = Extract<SeriesPlan, { kind: Kind }>;

/** A step's matches are queued in one transaction on the server's event loop, so they are few. */
const MOST_AT_ONCE = 400;
const COMPARISON_ROUND = 8;
const POINTS: Record<GameResult, number> = { win: 1, draw: 0.5, loss: 0 };

/** A series' played matches, each with the result for its slot's first entrant. */
export function seriesLog(store: Store, { id, ladderId }: Series, only?: SQL): Logged[] {
  const game = existing(findGame(ladderById(store, ladderId).game));
  const resultOf = ({ outcome, challengerSeat }: Match): GameResult => {
    const played = existing(outcome ?? undefined);
    if (played.ranks.length > 1) return resultFor(played.ranks, challengerSeat);
    const { gate } = leagueRules(game, "wood-2");
    return gate.kind === "trial" && gate.isPassed(played) ? "win" : "loss";
  };
  return store.db
    .select()
    .from(matches)
    .where(and(eq(matches.seriesId, id), eq(matches.status, "played"), only))
    .all()
    .map((match) => ({
      ...existing(match.slot ?? undefined),
      result: resultOf(match),
      matchId: match.id,
      seed: match.seed,
    }));
}

/** What a series has come to, and what it should play next. It depends on the log alone. */
export function stepSeries(store: Store, id: number): SeriesStep {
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
  const played = log.length;
  const games = log.filter((game): game is Logged & PlayedFixture => game.second !== null);
  switch (plan.kind) {
    case "comparison":
      return assessComparison(plan, log);
    case "marks":
      return assessMarks(plan, log);
    case "final":
      return {
        summary: { kind: "final", played, standings: finalStandings(entrants, games) },
        plan: () => planFinalRound({ ...plan, entrants }, games),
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
  const results = new Map(log.map((game) => [keyOf(game), game.result]));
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
  const shareOf = (own: Slot[]): number =>
    sum(own.map((slot) => POINTS[results.get(keyOf(slot)) ?? "loss"])) / matchesEach;
  return {
    summary: { kind: "marks", played: log.length, shares: slots.map((own) => own.map(shareOf)) },
    plan: () =>
      slots
        .flat(2)
        .filter((slot) => !results.has(keyOf(slot)))
        .slice(0, MOST_AT_ONCE),
  };
}
