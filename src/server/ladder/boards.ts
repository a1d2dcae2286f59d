import { desc, eq, type SQL } from "drizzle-orm";
import type { League } from "@/engine";
import type { LanguageId } from "@/runner/language-ids";
import type { Store } from "../context";
import {
  type GateScore,
  players,
  type Standing,
  sources,
  standings,
  submissions,
} from "../database/schema";
import { leaguesOf } from "../games/leagues";
import { isOnBoard, type RatingRecord, recordOf } from "./standings";

export interface BoardRow extends RatingRecord {
  player: string;
  playerId: number;
  isHouse: boolean;
  submissionId: number;
  version: number;
  language: LanguageId;
  /** Its player has deleted their account, and its source with it. */
  isErased: boolean;
  /** Its score against the league's boss, or in the trial. */
  gate: GateScore | null;
}

export interface StandingRow {
  standing: Standing;
  row: BoardRow;
}

/** The standings that meet a condition, the best first. */
export function readRows(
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
        isErased: player.state === "deleted",
        gate: standing.gate,
        ...recordOf(standing, bot),
      },
    }));
}

/** A league's live board, from its first rank to its last. */
export function boardRows(store: Store, ladderId: number, league: League): BoardRow[] {
  const all = { offset: 0, limit: Number.MAX_SAFE_INTEGER };
  return readRows(store, isOnBoard({ ladderId, league, edition: "live" }), all).map(
    ({ row }) => row,
  );
}

/** Every bot on a ladder's boards, from the top of its highest league to the foot of its lowest. */
export function allBoardRows(store: Store, ladderId: number): (BoardRow & { league: League })[] {
  return leaguesOf(store, ladderId)
    .reverse()
    .flatMap(({ league }) => boardRows(store, ladderId, league).map((row) => ({ ...row, league })));
}
