import { and, desc, eq } from "drizzle-orm";
import type { League } from "@/engine";
import type { LanguageId } from "@/runner/source";
import { PUBLIC_COLUMNS } from "../accounts/players";
import type { Store } from "../context";
import { existing } from "../database/database";
import { listOf, placeholder, prepared } from "../database/prepared";
import {
  type GateScore,
  players,
  type Standing,
  sources,
  standings,
  submissions,
} from "../database/schema";
import { leaguesOf } from "../games/leagues";
import { type Board, IS_IN_LEAGUE, IS_ON_BOARD, type RatingRecord, recordOf } from "./standings";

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

const selectIds = prepared(({ db }) => {
  const places = db
    .select({ id: standings.submissionId })
    .from(standings)
    .where(IS_ON_BOARD)
    .orderBy(desc(standings.rating), desc(standings.submissionId))
    .limit(placeholder("limit"))
    .offset(placeholder("offset"))
    .as("places");
  return db
    .select({ ids: listOf(places.id) })
    .from(places)
    .prepare();
});

/** The submissions on a board, the best first. Only an index is read, so all of them are cheap. */
export function idsOnBoard(store: Store, board: Board, part = { offset: 0, limit: -1 }): number[] {
  return existing(selectIds(store).get({ ...board, ...part })).ids;
}

const selectRow = prepared(({ db }) =>
  db
    .select({
      standing: standings,
      bot: {
        version: submissions.version,
        stage: submissions.stage,
        frozenStage: submissions.frozenStage,
        rankingOwed: submissions.rankingOwed,
      },
      player: { ...PUBLIC_COLUMNS, state: players.state },
      language: sources.language,
    })
    .from(standings)
    .innerJoin(submissions, eq(submissions.id, standings.submissionId))
    .innerJoin(players, eq(players.id, submissions.playerId))
    .innerJoin(sources, eq(sources.hash, submissions.sourceHash))
    .where(and(IS_IN_LEAGUE, eq(standings.submissionId, placeholder("id"))))
    .prepare(),
);

/** Undefined unless the submission plays in this league. */
export function findRow(store: Store, board: Board, id: number): StandingRow | undefined {
  const found = selectRow(store).get({ ...board, id });
  if (!found) return undefined;
  const { standing, bot, player, language } = found;
  const row = {
    player: player.name,
    playerId: player.id,
    isHouse: player.houseGame !== null,
    submissionId: id,
    version: bot.version,
    language,
    isErased: player.state === "deleted",
    gate: standing.gate,
    ...recordOf(standing, bot),
  };
  return { standing, row };
}

/** A league's live board, from its first rank to its last. */
export function boardRows(store: Store, ladderId: number, league: League): BoardRow[] {
  const board: Board = { ladderId, league, edition: "live" };
  return idsOnBoard(store, board).map((id) => existing(findRow(store, board, id)).row);
}

/** Every bot on a ladder's boards, from the top of its highest league to the foot of its lowest. */
export function allBoardRows(store: Store, ladderId: number): (BoardRow & { league: League })[] {
  return leaguesOf(store, ladderId)
    .reverse()
    .flatMap(({ league }) => boardRows(store, ladderId, league).map((row) => ({ ...row, league })));
}
