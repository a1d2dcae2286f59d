import { and, count, eq, type SQL, sql } from "drizzle-orm";
import type { League } from "@/engine";
import { matchesIn, NEW_SKILL, shownRating } from "@/ranking";
import type { Store } from "../context";
import { existing } from "../database/database";
import { lookup, placeholder, prepared, preparedUpdate } from "../database/prepared";
import { type Edition, type Standing, type Submission, standings } from "../database/schema";
import { BUSY_STAGES } from "../submissions/records";
import { stageIn } from "./freeze";

const IS_STANDING = and(
  eq(standings.submissionId, placeholder("submissionId")),
  eq(standings.league, placeholder("league")),
  eq(standings.edition, placeholder("edition")),
);
const selectStanding = lookup(standings, "submissionId", "league", "edition");
const setStanding = preparedUpdate(standings, IS_STANDING);

export type Board = {
  ladderId: number;
  league: League;
  edition: Edition;
};

/** The bots that play in a league, its boss included. A query fills it in with a `Board`. */
export const IS_IN_LEAGUE = and(
  eq(standings.ladderId, placeholder("ladderId")),
  eq(standings.league, placeholder("league")),
  eq(standings.edition, placeholder("edition")),
  eq(standings.isCurrent, true),
);

/** The bots that have a rank in a league, which its boss has not. */
export const IS_ON_BOARD = and(IS_IN_LEAGUE, eq(standings.isBoss, false));

export function findStanding(
  store: Store,
  submissionId: number,
  league: League,
  edition: Edition = "live",
): Standing | undefined {
  return selectStanding(store).get({ submissionId, league, edition });
}

/** A bot that has been in the league before has its rating there back. */
export function addStanding(
  { db }: Store,
  { id, ladderId, league }: Pick<Submission, "id" | "ladderId" | "league">,
  { isBoss = false } = {},
): void {
  const skill = { ...NEW_SKILL, rating: shownRating(NEW_SKILL) };
  db.insert(standings)
    .values({ submissionId: id, ladderId, league, isCurrent: true, isBoss, ...skill })
    .onConflictDoUpdate({
      target: [standings.submissionId, standings.league, standings.edition],
      set: { isCurrent: true, isBoss },
    })
    .run();
}

export function updateStanding(
  store: Store,
  submissionId: number,
  league: League,
  change: Partial<Standing>,
): void {
  setStanding(store, { submissionId, league, edition: "live" }, change);
}

function counter(condition: SQL | undefined): (store: Store, values: Board) => number {
  const query = prepared(({ db }) =>
    db.select({ total: count() }).from(standings).where(condition).prepare(),
  );
  return (store, values) => existing(query(store).get(values)).total;
}

export const sizeOfBoard = counter(IS_ON_BOARD);

const countAhead = counter(
  sql`${IS_ON_BOARD} and (${standings.rating}, ${standings.submissionId})
    > (${placeholder("rating")}, ${placeholder("submissionId")})`,
);

/** Equal ratings are ordered by submission, as on the board, so that no rank is shared. */
export function rankOf(store: Store, standing: Standing): number {
  return 1 + countAhead(store, standing);
}

export interface RatingRecord {
  rating: number;
  /** Rated matches in this league. */
  matches: number;
  wins: number;
  draws: number;
  losses: number;
  /** True until the bot has played its own ranking matches. */
  isProvisional: boolean;
}

export function recordOf(
  standing: Standing,
  bot: Pick<Submission, "stage" | "frozenStage" | "rankingOwed">,
): RatingRecord {
  const { rating, wins, draws, losses, edition, gate } = standing;
  const matches = matchesIn(standing);
  const stage = stageIn(edition, bot);
  // A bot that has left the board is no longer `ranked`, but what it owed then tells if it was.
  const wasDone = !BUSY_STAGES.includes(stage) && bot.rankingOwed === 0 && gate?.verdict !== "open";
  const isProvisional = !matches || !(stage === "ranked" || wasDone);
  return { rating, matches, wins, draws, losses, isProvisional };
}
