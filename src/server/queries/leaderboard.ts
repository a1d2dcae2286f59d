import { and, count, eq, type SQL } from "drizzle-orm";
import { LEAGUE_NAMES, type League } from "@/engine";
import { nameKey } from "../accounts/names";
import { isNamedLike, type User } from "../accounts/players";
import { nonCompetitorIds } from "../contests/members";
import type { Context, Store } from "../context";
import { existing } from "../database/database";
import { players, standings, submissions } from "../database/schema";
import type { LadderAddress } from "../games/ladders";
import { findLeague, leaguesOf, lowestLeagueOf } from "../games/leagues";
import { type BoardRow, readRows, type StandingRow } from "../ladder/boards";
import { activeIdIn } from "../ladder/freeze";
import type { RankRange } from "../ladder/rank-ranges";
import { type Board, countStandings, isInLeague, isOnBoard, rankOf } from "../ladder/standings";
import { Refusal } from "../refusal";
import { findEntry } from "../submissions/records";
import type { QueryContext } from "./context";
import { seeLadder } from "./visibility";

export interface RankedRow extends BoardRow {
  rank: number;
  likelyRanks: RankRange | null;
  /** It plays in a contest, but has no place in its standings. */
  isOutOfCompetition: boolean;
}

interface BoardQuery extends LadderAddress {
  /** The user's league unless given, and the lowest for a visitor. */
  league?: League;
  search?: string;
  page: number;
  pageSize: number;
}

export interface Leaderboard {
  league: League;
  /** In a puzzle, a rating is a mean score, a loss is a game with a fault, and a win is any other. */
  isPuzzle: boolean;
  /** While this is set, only organisers see the board move. */
  frozenAt: string | null;
  entries: RankedRow[];
  boss: BoardRow | null;
  /** The user's own row, and the page that it is on when nothing is searched for. */
  me: (RankedRow & { page: number }) | null;
  total: number;
  page: number;
  pageCount: number;
}

export function leaderboard(
  context: QueryContext,
  user: User | null,
  query: BoardQuery,
): Leaderboard {
  const ladder = seeLadder(context, user, query);
  const entry = user && findEntry(context, user.id, ladder.id);
  const league = query.league ?? entry?.league ?? lowestLeagueOf(context, ladder.id);
  const { bossId } = findLeague(context, ladder.id, league) ?? {};
  if (bossId === undefined) {
    throw new Refusal("not-found", `${LEAGUE_NAMES[league]} is not open on this ladder.`);
  }
  const board = { ladderId: ladder.id, league, edition: ladder.edition };
  const outsiders = nonCompetitorIds(context, ladder.id);
  const withRank: Ranker = ({ standing, row }, rank = rankOf(context, standing)) => ({
    rank,
    ...row,
    likelyRanks: context.rankRanges.around(standing, rank),
    isOutOfCompetition: outsiders.has(row.playerId),
  });
  const rowOf = (id: number | null | undefined): StandingRow | undefined =>
    id ? readRows(context, and(isInLeague(board), eq(standings.submissionId, id)))[0] : undefined;
  const mine = rowOf(entry && activeIdIn(board.edition, entry));
  const me = mine && withRank(mine);
  const { entries, total } = readPage(context, board, query, withRank);
  return {
    league,
    isPuzzle: ladder.puzzleSeed !== null,
    frozenAt: ladder.frozenAt?.toISOString() ?? null,
    entries,
    boss: rowOf(bossId)?.row ?? null,
    me: me ? { ...me, page: Math.ceil(me.rank / query.pageSize) } : null,
    total,
    page: query.page,
    pageCount: Math.max(1, Math.ceil(total / query.pageSize)),
  };
}

/**
 * The head of every league's board: the user's league first, and then from the top down. A search
 * leaves out the bosses that it does not find.
 */
export function leaderboards(
  context: QueryContext,
  user: User | null,
  query: Omit<BoardQuery, "league" | "page">,
): Leaderboard[] {
  const { id } = seeLadder(context, user, query);
  const own = user && findEntry(context, user.id, id)?.league;
  const isFound = (boss: BoardRow | null): boolean =>
    boss !== null && nameKey(boss.player).includes(nameKey(query.search ?? ""));
  return leaguesOf(context, id)
    .reverse()
    .sort((a, b) => Number(b.league === own) - Number(a.league === own))
    .map(({ league }) => leaderboard(context, user, { ...query, league, page: 1 }))
    .map((board) => (isFound(board.boss) ? board : { ...board, boss: null }));
}

/** Counts a row's rank, unless that is known. */
type Ranker = (row: StandingRow, rank?: number) => RankedRow;

function readPage(
  context: Context,
  board: Board,
  { search = "", page, pageSize }: BoardQuery,
  withRank: Ranker,
): Pick<Leaderboard, "entries" | "total"> {
  const key = nameKey(search);
  const isShown = and(isOnBoard(board), key ? isNamedLike(key) : undefined);
  const offset = (page - 1) * pageSize;
  const entries = readRows(context, isShown, { offset, limit: pageSize }).map((found, index) =>
    withRank(found, key ? undefined : offset + index + 1),
  );
  return { entries, total: (key ? countNamed : countStandings)(context, isShown) };
}

function countNamed({ db }: Store, condition: SQL | undefined): number {
  const counted = db
    .select({ total: count() })
    .from(standings)
    .innerJoin(submissions, eq(submissions.id, standings.submissionId))
    .innerJoin(players, eq(players.id, submissions.playerId))
    .where(condition);
  return existing(counted.get()).total;
}
