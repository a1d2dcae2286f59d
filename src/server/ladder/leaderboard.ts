import { and, count, desc, eq, type SQL, sql } from "drizzle-orm";
import { LEAGUE_NAMES, type League } from "@/engine";
import type { LanguageId } from "@/runner/language-ids";
import { nameKey } from "../accounts/names";
import type { Reader } from "../accounts/players";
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
import { Refusal } from "../refusal";
import { findEntry } from "../submissions/records";
import { findLadder, type LadderAddress, openLeagues } from "./ladders";
import { countStandings, isOnBoard, type RatingRecord, rankOf, recordOf } from "./standings";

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
}

export interface BoardQuery extends LadderAddress {
  /** The reader's league unless given, and the lowest for a visitor. */
  league?: League;
  search?: string;
  page: number;
  pageSize: number;
}

export interface Leaderboard {
  league: League;
  entries: RankedRow[];
  boss: BoardRow | null;
  /** The reader's own row, and the page that it is on when nothing is searched for. */
  me: (RankedRow & { page: number }) | null;
  total: number;
  page: number;
  pageCount: number;
}

export function leaderboard(
  context: Context,
  reader: Reader | null,
  query: BoardQuery,
): Leaderboard {
  const ladder = findLadder(context, query);
  const entry = reader && findEntry(context, reader.id, ladder.id);
  const league = query.league ?? entry?.league ?? "wood-2";
  const open = openLeagues(context, ladder.id).find((other) => other.league === league);
  if (!open) throw new Refusal("not-found", `${LEAGUE_NAMES[league]} is not open on this ladder.`);

  const board = isOnBoard(ladder.id, league);
  const isBot = (id: number): SQL => eq(standings.submissionId, id);
  const [boss] = open.bossId
    ? readRows(context, and(isBot(open.bossId), eq(standings.league, league)))
    : [];
  const [mine] = entry ? readRows(context, and(board, isBot(entry.activeId))) : [];
  const me = mine && { rank: rankOf(context, mine.standing), ...mine.row };
  const { entries, total } = readPage(context, board, query);
  return {
    league,
    entries,
    boss: boss?.row ?? null,
    me: me ? { ...me, page: Math.ceil(me.rank / query.pageSize) } : null,
    total,
    page: query.page,
    pageCount: Math.max(1, Math.ceil(total / query.pageSize)),
  };
}

function readPage(
  store: Store,
  board: SQL | undefined,
  { search = "", page, pageSize }: BoardQuery,
): Pick<Leaderboard, "entries" | "total"> {
  const key = nameKey(search);
  const isShown = and(board, key ? sql`instr(${players.nameKey}, ${key}) > 0` : undefined);
  const offset = (page - 1) * pageSize;
  const entries = readRows(store, isShown, { offset, limit: pageSize }).map(
    ({ standing, row }, index) => ({
      rank: key ? rankOf(store, standing) : offset + index + 1,
      ...row,
    }),
  );
  return { entries, total: key ? countNamed(store, isShown) : countStandings(store, board) };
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
): { standing: Standing; row: BoardRow }[] {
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
        ...recordOf(standing, bot.stage),
      },
    }));
}
