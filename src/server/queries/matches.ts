import { and, asc, type Column, desc, eq, isNotNull, lt, ne, type SQL } from "drizzle-orm";
import type { League, Outcome, Replay, ReplayPlayer } from "@/engine";
import type { GameResult } from "@/ranking";
import { PUBLIC_COLUMNS, playerById, toPublicPlayer, type User } from "../accounts/players";
import type { Context, GameStore, Store } from "../context";
import { existing } from "../database/database";
import { isAmong, placeholder, prepared, preparedByShape } from "../database/prepared";
import { ladders, type MatchKind, matches, players, seats, submissions } from "../database/schema";
import { isGameHidden, nameOfGame } from "../games/games";
import { IS_COUNTED, seatsOf } from "../matches/records";
import { loadReplay, logOf } from "../matches/replays";
import type { Entrant } from "../series/series";
import { retention } from "../settings";
import { daysAgo } from "../time";
import {
  asOnlooker,
  IS_MATCH_VISIBLE,
  maySeePrivate,
  noSuchMatch,
  seeLadder,
  seeLadders,
  viewerOf,
} from "./visibility";

export interface MatchSummary {
  id: number;
  game: string;
  gameName: string;
  ladder: string;
  league: League;
  kind: MatchKind;
  isRated: boolean;
  seed: string;
  turns: number;
  playedAt: string;
  /** False once the match is older than stderr is kept for. */
  isStderrKept: boolean;
  outcome: Outcome;
  seats: (Entrant & { isFiller: boolean })[];
}

interface MatchFilter {
  game?: string;
  ladder?: string;
  league?: League;
  playerId?: number;
  submissionId?: number;
  /** With a player or a submission: how the match went for them. */
  result?: GameResult | "fault";
  /** The matches of one comparison, tournament or final. */
  seriesId?: number;
  /** Only matches with a lower id: the `next` of the page before. */
  before?: number;
  limit: number;
}

export interface MatchPage {
  matches: MatchSummary[];
  next: number | null;
}

/** Played matches, newest first. Pages go by id, so they hold still while new matches come in. */
export function listMatches(context: Context, user: User | null, filter: MatchFilter): MatchPage {
  const ids = laddersToRead(context, user, filter)
    .flatMap((ladderId) => matchingIds(context, user, filter, ladderId))
    .sort((a, b) => b - a);
  const shown = ids.slice(0, filter.limit);
  const next = ids.length > shown.length ? existing(shown.at(-1)) : null;
  return { matches: summarise(context, user, shown), next };
}

export function matchSummary(store: GameStore, user: User | null, id: number): MatchSummary {
  const [summary] = summarise(store, user, [id]);
  if (!summary) throw noSuchMatch(id);
  return summary;
}

/** The replay with its players' names, and the stderr of those bots that the user may see into. */
export function readReplay(store: Store, user: User | null, matchId: number): Replay {
  const isVisible = and(eq(matches.id, matchId), IS_MATCH_VISIBLE);
  const match = store.db
    .select({ ladderId: matches.ladderId })
    .from(matches)
    .where(isVisible)
    .get(viewerOf(user));
  const replay = match && loadReplay(store, matchId);
  if (!replay) throw noSuchMatch(matchId);
  const seated = seatsOf(store, matchId).map((seat): ReplayPlayer => {
    const { name } = playerById(store, seat.playerId);
    return maySeePrivate(store, user, { ...seat, ...match })
      ? { name, ...logOf(store, seat) }
      : { name };
  });
  return { ...replay, players: seated };
}

/** A recent match for the home page: from a high league, and with no fault if there is one such. */
export function featuredMatch(
  context: Context,
  user: User | null,
  game?: string,
): MatchSummary | null {
  let faulty: MatchSummary | undefined;
  for (const league of ["legend", "gold", "silver", "bronze", undefined] as const) {
    const recent = listMatches(context, asOnlooker(user), {
      game,
      league,
      limit: 10,
    }).matches.filter((match) => game || !isGameHidden(context, match.game));
    const clean = recent.find(({ outcome }) => outcome.faults.every((fault) => !fault));
    if (clean) return clean;
    faulty ??= recent[0];
  }
  return faulty ?? null;
}

/** Undefined stands for all at once. No index orders all matches, so the whole site's go by ladder. */
function laddersToRead(
  context: Context,
  user: User | null,
  filter: MatchFilter,
): (number | undefined)[] {
  const { game, ladder, playerId, submissionId, seriesId } = filter;
  if (game) return [seeLadder(context, user, { game, ladder }).id];
  if (playerId || submissionId || seriesId) return [undefined];
  return seeLadders(context, user)
    .filter(({ isHidden }) => !isHidden)
    .map(({ id }) => id);
}

/** The filters that are given. */
type Shape = Pick<MatchFilter, "result"> &
  Record<"ladderId" | "league" | "playerId" | "submissionId" | "seriesId" | "before", boolean>;

const selectIds = preparedByShape(({ db }, shape: Shape) => {
  const filterBy = (column: Column, name: keyof Shape): SQL | undefined =>
    shape[name] ? eq(column, placeholder(name)) : undefined;
  const isWanted = and(
    eq(matches.status, "played"),
    IS_MATCH_VISIBLE,
    // A comparison's hundreds of matches between a player's own bots would drown any other list.
    filterBy(matches.seriesId, "seriesId") ?? ne(matches.kind, "comparison"),
    filterBy(matches.ladderId, "ladderId"),
    filterBy(matches.league, "league"),
  );
  const isTheirs = and(
    filterBy(seats.playerId, "playerId"),
    filterBy(seats.submissionId, "submissionId"),
  );
  const isSeated =
    isTheirs &&
    and(
      eq(matches.id, seats.matchId),
      IS_COUNTED,
      isTheirs,
      shape.result && hasResult(shape.result),
    );
  // Walking the table whose index fits the filter keeps a page cheap however long the log is.
  const id = isSeated ? seats.matchId : matches.id;
  const rows = isSeated
    ? db.select({ id }).from(seats).crossJoin(matches).$dynamic()
    : db.select({ id }).from(matches).$dynamic();
  return rows
    .where(and(isSeated, isWanted, shape.before ? lt(id, placeholder("before")) : undefined))
    .orderBy(desc(id))
    .limit(placeholder("limit"))
    .prepare();
});

/** One more id than the page holds, which tells whether another page follows. */
function matchingIds(
  context: Context,
  user: User | null,
  filter: MatchFilter,
  ladderId: number | undefined,
): number[] {
  const shape = {
    ladderId: Boolean(ladderId),
    league: Boolean(filter.league),
    playerId: Boolean(filter.playerId),
    submissionId: Boolean(filter.submissionId),
    seriesId: Boolean(filter.seriesId),
    before: Boolean(filter.before),
    result: filter.result,
  };
  return selectIds(context, shape)
    .all({ ...filter, ladderId, limit: filter.limit + 1, ...viewerOf(user) })
    .map((row) => row.id);
}

function hasResult(result: GameResult | "fault"): SQL {
  return result === "fault" ? isNotNull(seats.fault) : eq(seats.result, result);
}

const selectSeated = prepared(({ db }) => {
  const { matchId, submissionId, isFiller } = seats;
  return db
    .select({
      matchId,
      submissionId,
      isFiller,
      player: PUBLIC_COLUMNS,
      version: submissions.version,
    })
    .from(seats)
    .innerJoin(players, eq(players.id, seats.playerId))
    .innerJoin(submissions, eq(submissions.id, submissionId))
    .where(isAmong(matchId, "ids"))
    .orderBy(asc(seats.seat))
    .prepare();
});

const selectMatches = prepared(({ db }) =>
  db
    .select({ match: matches, ladder: ladders })
    .from(matches)
    .innerJoin(ladders, eq(ladders.id, matches.ladderId))
    .where(and(isAmong(matches.id, "ids"), IS_MATCH_VISIBLE))
    .orderBy(desc(matches.id))
    .prepare(),
);

function summarise(store: GameStore, user: User | null, ids: number[]): MatchSummary[] {
  const { stderrDays } = retention(store);
  const values = { ids: JSON.stringify(ids), ...viewerOf(user) };
  const seated = selectSeated(store).all(values);
  const found = selectMatches(store).all(values);
  return found.flatMap(({ match, ladder }) => {
    const { id, league, kind, seed, sequence, outcome, turns, playedAt } = match;
    if (!outcome || turns === null || !playedAt) return [];
    const ownSeats = seated
      .filter(({ matchId }) => matchId === id)
      .map(({ player, submissionId, version, isFiller }) => ({
        player: toPublicPlayer(player),
        submissionId,
        version,
        isFiller,
      }));
    const isStderrKept = stderrDays === null || playedAt >= daysAgo(stderrDays);
    const played = {
      outcome,
      turns,
      playedAt: playedAt.toISOString(),
      isStderrKept,
      seats: ownSeats,
    };
    const gameName = nameOfGame(store, ladder);
    return {
      id,
      game: ladder.game,
      gameName,
      ladder: ladder.slug,
      league,
      kind,
      seed,
      isRated: sequence !== null,
      ...played,
    };
  });
}
