import { and, eq } from "drizzle-orm";
import { LEAGUE_NAMES, type League } from "@/engine";
import { nameKey } from "../accounts/names";
import { isNamedLike, type User } from "../accounts/players";
import { nonCompetitorIds } from "../contests/members";
import type { Store } from "../context";
import { existing } from "../database/database";
import { listOf } from "../database/prepared";
import { players, submissions } from "../database/schema";
import type { LadderAddress } from "../games/ladders";
import { findLeague, leaguesOf, lowestLeagueOf } from "../games/leagues";
import { type BoardRow, findRow, idsOnBoard, type StandingRow } from "../ladder/boards";
import { activeIdIn } from "../ladder/freeze";
import type { RankRange } from "../ladder/rank-ranges";
import { type Board, rankOf, sizeOfBoard } from "../ladder/standings";
import { Refusal } from "../refusal";
import { type Entry, findEntry } from "../submissions/records";
import type { QueryContext } from "./context";
import { type SeenLadder, seeLadder } from "./visibility";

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

function ownEntry(store: Store, { id, entrantId }: SeenLadder): Entry | undefined {
  return entrantId ? findEntry(store, entrantId, id) : undefined;
}

export function leaderboard(
  context: QueryContext,
  user: User | null,
  query: BoardQuery,
): Leaderboard {
  const ladder = seeLadder(context, user, query);
  const entry = ownEntry(context, ladder);
  const league = query.league ?? entry?.league ?? lowestLeagueOf(context, ladder.id);
  const { bossId } = findLeague(context, ladder.id, league) ?? {};
  if (bossId === undefined) {
    throw new Refusal("not-found", `${LEAGUE_NAMES[league]} is not open on this ladder.`);
  }
  const board = { ladderId: ladder.id, league, edition: ladder.edition };
  const outsiders = nonCompetitorIds(context, ladder.id);
  const withRank = ({ standing, row }: StandingRow, rank: number): RankedRow => ({
    rank,
    ...row,
    likelyRanks: context.rankRanges.around(standing, rank),
    isOutOfCompetition: outsiders.has(row.playerId),
  });
  const rowOf = (id: number | null | undefined): StandingRow | undefined =>
    id ? findRow(context, board, id) : undefined;
  const mine = rowOf(entry && activeIdIn(board.edition, entry));
  const me = mine && withRank(mine, rankOf(context, mine.standing));
  const { places, total } = readPage(context, board, query);
  return {
    league,
    isPuzzle: ladder.puzzleSeed !== null,
    frozenAt: ladder.frozenAt?.toISOString() ?? null,
    entries: places.map(({ id, rank }) => withRank(existing(rowOf(id)), rank)),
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
  const ladder = seeLadder(context, user, query);
  const own = ownEntry(context, ladder)?.league;
  const isFound = (boss: BoardRow | null): boolean =>
    boss !== null && nameKey(boss.player).includes(nameKey(query.search ?? ""));
  return leaguesOf(context, ladder.id)
    .reverse()
    .sort((a, b) => Number(b.league === own) - Number(a.league === own))
    .map(({ league }) => leaderboard(context, user, { ...query, league, page: 1 }))
    .map((board) => (isFound(board.boss) ? board : { ...board, boss: null }));
}

interface Page {
  places: { id: number; rank: number }[];
  total: number;
}

function readPage(store: Store, board: Board, { search = "", page, pageSize }: BoardQuery): Page {
  const offset = (page - 1) * pageSize;
  if (nameKey(search)) {
    const found = placesNamed(store, board, search);
    return { places: found.slice(offset, offset + pageSize), total: found.length };
  }
  const ids = idsOnBoard(store, board, { offset, limit: pageSize });
  const places = ids.map((id, index) => ({ id, rank: offset + index + 1 }));
  return { places, total: sizeOfBoard(store, board) };
}

/** One walk down the board ranks them all, where a count for each would walk it again and again. */
function placesNamed(store: Store, board: Board, search: string): Page["places"] {
  const ids = idsOnBoard(store, board);
  if (ids.length === 0) return [];
  const theirs = store.db
    .select({ ids: listOf(submissions.id) })
    .from(players)
    .crossJoin(submissions)
    .where(
      and(
        isNamedLike(search),
        eq(submissions.playerId, players.id),
        eq(submissions.ladderId, board.ladderId),
      ),
    );
  const named = new Set(existing(theirs.get()).ids);
  const places: Page["places"] = [];
  ids.forEach((id, above) => {
    if (named.has(id)) places.push({ id, rank: above + 1 });
  });
  return places;
}
