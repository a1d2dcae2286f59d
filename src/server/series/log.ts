import { and, eq, inArray, type SQL } from "drizzle-orm";
import { at, leagueRules, lowestLeague, type Manifest, type Outcome } from "@/engine";
import { type GameResult, resultFor } from "@/ranking";
import type { GameStore, Store } from "../context";
import { existing } from "../database/database";
import { type Match, matches, type Series, type Slot } from "../database/schema";
import { gameOf } from "../games/games";
import { ladderById } from "../games/ladders";
import { countedSeatsOf, resultAgainstRival } from "../matches/records";

/**
 * A settled match of a series, or one pair in a larger one. A void one is down as a draw, so that
 * the rounds can go on.
 */
export type Logged = Omit<Slot, "table"> & {
  /** For the slot's first entrant. */
  result: GameResult;
  matchId: number;
  seed: string;
  /** Set where it was settled without play, and so has no replay. */
  ruling?: "forfeit" | "void";
};

export function entrantsIn({ first, second, table }: Slot): number[] {
  return second === null ? [first] : [first, second, ...(table?.others ?? [])];
}

export function seriesLog(store: GameStore, { id, ladderId }: Series, only?: SQL): Logged[] {
  const game = gameOf(store, ladderById(store, ladderId));
  const isSettled = inArray(matches.status, ["played", "ruled"]);
  return store.db
    .select()
    .from(matches)
    .where(and(eq(matches.seriesId, id), isSettled, only))
    .all()
    .flatMap((match): Logged[] => {
      const { table, ...slot } = existing(match.slot ?? undefined);
      const { id: matchId, seed, outcome } = match;
      const verdicts =
        table && outcome
          ? pairsAt(store, match, { ...slot, table }, outcome)
          : [verdictOf(game, match)];
      return verdicts.map((verdict) => ({ ...slot, ...verdict, matchId, seed }));
    });
}

/** An entrant who was absent, and whose seat a filler took, comes behind all who played. */
function pairsAt(
  store: Store,
  match: Match,
  slot: Slot,
  { ranks }: Outcome,
): Pick<Logged, "first" | "second" | "result">[] {
  const counted = countedSeatsOf(store, match.id).map(({ seat }) => seat);
  const placed = entrantsIn(slot).map((entrant, index) => {
    const seat = (index + slot.game) % ranks.length;
    return { entrant, rank: counted.includes(seat) ? at(ranks, seat) : ranks.length + 1 };
  });
  return placed.flatMap((one, index) =>
    placed.slice(index + 1).map((other) => ({
      first: one.entrant,
      second: other.entrant,
      result: resultFor([one.rank, other.rank], 0),
    })),
  );
}

function verdictOf(game: Manifest, match: Match): Pick<Logged, "result" | "ruling"> {
  if (match.ruling === "void") return { result: "draw", ruling: "void" };
  if (match.ruling) return { result: match.ruling, ruling: "forfeit" };
  const outcome = existing(match.outcome ?? undefined);
  if (outcome.ranks.length > 1) return { result: resultAgainstRival(match, outcome) };
  const { gate } = leagueRules(game, lowestLeague(game));
  return { result: gate?.kind === "trial" && gate.isPassed(outcome) ? "win" : "loss" };
}

export function isCounted({ ruling }: Logged): boolean {
  return ruling !== "void";
}
