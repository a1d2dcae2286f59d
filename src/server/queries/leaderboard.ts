import { and, count, desc, eq, type SQL } from "drizzle-orm";
import { LEAGUE_NAMES, type League } from "@/engine";
import type { LanguageId } from "@/runner/language-ids";
import { nameKey } from "../accounts/names";
import { isNamedLike, type User } from "../accounts/players";
import type { Context, Store } from "../context";
import { existing } from "../database/database";
import {
  type GateScore,
  players,
  type Standing,
  sources,
  standings,
  submissions,
} from "../database/schema";
import { findLadder, findLeague, type LadderAddress } from "../games/ladders";
import type { RankRange } from "../ladder/rank-ranges";
import {
  type Board,
  countStandings,
  isInLeague,
  isOnBoard,
  type RatingRecord,
  rankOf,
  recordOf,
  stageIn,
} from "../ladder/standings";
import { Refusal } from "../refusal";
import { findEntry } from "../submissions/records";
import { activeIdIn, editionFor } from "./visibility";

export interface BoardRow extends RatingRecord {
  player: string;
  playerId: number;
  isHouse: boolean;
  submissionId: number;
  version: number;
  language: LanguageId;
  /** Its score against the league's boss, or in the trial. */
  gate: GateScore | null;
}

export interface RankedRow extends BoardRow {
  rank: number;
  likelyRanks: RankRange | null;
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

export function leaderboard(context: Context, user: User | null, query: BoardQuery): Leaderboard {
  const ladder = findLadder(context, query);
  const entry = user && findEntry(context, user.id, ladder.id);
  const league = query.league ?? entry?.league ?? "wood-2";
  const { bossId } = findLeague(context, ladder.id, league) ?? {};
  if (bossId === undefined) {
    throw new Refusal("not-found", `${LEAGUE_NAMES[league]} is not open on this ladder.`);
  }
  const board = { ladderId: ladder.id, league, edition: editionFor(user, ladder) };
  const rowOf = (id: number | null | undefined): StandingRow | undefined =>
    id ? readRows(context, and(isInLeague(board), eq(standings.submissionId, id)))[0] : undefined;
  const mine = rowOf(entry && activeIdIn(board.edition, entry));
  const me = mine && withRank(context, mine, rankOf(context, mine.standing));
  const { entries, total } = readPage(context, board, query);
  return {
    league,
    frozenAt: ladder.frozenAt?.toISOString() ?? null,
    entries,
    boss: rowOf(bossId)?.row ?? null,
    me: me ? { ...me, page: Math.ceil(me.rank / query.pageSize) } : null,
    total,
    page: query.page,
    pageCount: Math.max(1, Math.ceil(total / query.pageSize)),
  };
}

interface StandingRow {
  standing: Standing;
  row: BoardRow;
}

function withRank(context: Context, { standing, row }: StandingRow, rank: number): RankedRow {
  return { rank, ...row, likelyRanks: context.rankRanges.around(standing, rank) };
}

function readPage(
  context: Context,
  board: Board,
  { search = "", page, pageSize }: BoardQuery,
): Pick<Leaderboard, "entries" | "total"> {
  const key = nameKey(search);
  const isShown = and(isOnBoard(board), key ? isNamedLike(key) : undefined);
  const offset = (page - 1) * pageSize;
  const entries = readRows(context, isShown, { offset, limit: pageSize }).map((found, index) =>
    withRank(context, found, key ? rankOf(context, found.standing) : offset + index + 1),
  );
  return { entries, total: (key ? countNamed : countStandings)(context, isShown) };
}

/** A whole board, from its first rank to its last. */
export function boardRows(store: Store, board: Board): BoardRow[] {
  const all = { offset: 0, limit: Number.MAX_SAFE_INTEGER };
  return readRows(store, isOnBoard(board), all).map(({ row }) => row);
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

function readRows(
  { db }: Store,
  condition: SQL | undefined,
  { offset, limit } = { offset: 0, limit: 1 },
): StandingRow[] {
  return db
    .select({ standing: standings, bot: submissions, player: players, language: sources.language })
    .from(standings)
    .innerJoin(submissions, eq(submissions.id, standings.submissionId))
    .innerJoin(players, eq(players.id, submissions.playerId))
    .innerJoin(sources, eq(sources.hash, submissions.sourceHash))
    .where(condition)
    .orderBy(desc(standings.rating), desc(standings.submissionId))
    .limit(limit)
    .offset(offset)
    .all()
    .map(({ standing, bot, player, language }) => ({
      standing,
      row: {
        player: player.name,
        playerId: player.id,
        isHouse: player.houseGame !== null,
        submissionId: bot.id,
        version: bot.version,
        language,
        gate: standing.gate,
        ...recordOf(standing, stageIn(standing.edition, bot)),
      },
    }));
}
