import { and, eq, inArray, type SQL } from "drizzle-orm";
import { type Game, leagueRules } from "@/engine";
import { findGame } from "@/games";
import type { GameResult } from "@/ranking";
import type { Store } from "../context";
import { existing } from "../database/database";
import { type Match, matches, type Series, type Slot } from "../database/schema";
import { ladderById } from "../games/ladders";
import { resultFor } from "../matches/records";

/** A settled match of a series. A void one is down as a draw, so that the rounds can go on. */
export type Logged = Slot & {
  /** For the slot's first entrant. */
  result: GameResult;
  matchId: number;
  seed: string;
  /** Set where it was settled without play, and so has no replay. */
  ruling?: "forfeit" | "void";
};

export function seriesLog(store: Store, { id, ladderId }: Series, only?: SQL): Logged[] {
  const game = existing(findGame(ladderById(store, ladderId).game));
  const isSettled = inArray(matches.status, ["played", "ruled"]);
  return store.db
    .select()
    .from(matches)
    .where(and(eq(matches.seriesId, id), isSettled, only))
    .all()
    .map((match) => ({
      ...existing(match.slot ?? undefined),
      ...verdictOf(game, match),
      matchId: match.id,
      seed: match.seed,
    }));
}

function verdictOf(game: Game, match: Match): Pick<Logged, "result" | "ruling"> {
  if (match.ruling === "void") return { result: "draw", ruling: "void" };
  if (match.ruling) return { result: match.ruling, ruling: "forfeit" };
  const outcome = existing(match.outcome ?? undefined);
  if (outcome.ranks.length > 1) return { result: resultFor(outcome.ranks, match.challengerSeat) };
  const { gate } = leagueRules(game, "wood-2");
  return { result: gate.kind === "trial" && gate.isPassed(outcome) ? "win" : "loss" };
}

export function isCounted({ ruling }: Logged): boolean {
  return ruling !== "void";
}
