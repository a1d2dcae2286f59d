import { and, asc, desc, eq, inArray, isNotNull, lt, ne, type SQL } from "drizzle-orm";
import type { League, Outcome, Replay, ReplayPlayer } from "@/engine";
import type { GameResult } from "@/ranking";
import { PUBLIC_COLUMNS, playerById, toPublicPlayer, type User } from "../accounts/players";
import type { Context, GameStore, Store } from "../context";
import { existing } from "../database/database";
import { ladders, type MatchKind, matches, players, seats, submissions } from "../database/schema";
import { isGameHidden, nameOfGame } from "../games/games";
import { IS_COUNTED, seatsOf } from "../matches/records";
import { loadReplay, stderrOf } from "../matches/replays";
import type { Entrant } from "../series/series";
import { retention } from "../settings";
import { daysAgo } from "../time";
import { isMatchVisibleTo, maySeePrivate, noSuchMatch, seeLadder, seeLadders } from "./visibility";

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
  const isVisible = and(eq(matches.id, matchId), isMatchVisibleTo(user));
  const match = store.db.select({ id: matches.id }).from(matches).where(isVisible).get();
  const replay = match && loadReplay(store, matchId);
  if (!replay) throw noSuchMatch(matchId);
  const seated = seatsOf(store, matchId).map((seat): ReplayPlayer => {
    const { name } = playerById(store, seat.playerId);
    return maySeePrivate(user, seat.playerId) ? { name, stderr: stderrOf(store, seat) } : { name };
  });
  return { ...replay, players: seated };
}

/** A recent match for the home page: from a high league, and with no fault if there is one such. */
export function featuredMatch(context: Context, game?: string): MatchSummary | null {
  let faulty: MatchSummary | undefined;
  for (const league of ["legend", "gold", "silver", "bronze", undefined] as const) {
    const recent = listMatches(context, null, { game, league, limit: 10 }).matches.filter(
      (match) => game || !isGameHidden(context, match.game),
    );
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

/** One more id than the page holds, which tells whether another page follows. */
function matchingIds(
  context: Context,
  user: User | null,
  filter: MatchFilter,
  ladderId: number | undefined,
): number[] {
  const { league, playerId, submissionId, result, seriesId, before, limit } = filter;
  const isWanted = and(
    eq(matches.status, "played"),
    isMatchVisibleTo(user),
    // A comparison's hundreds of matches between a player's own bots would drown any other list.
    seriesId ? eq(matches.seriesId, seriesId) : ne(matches.kind, "comparison"),
    ladderId ? eq(matches.ladderId, ladderId) : undefined,
    league ? eq(matches.league, league) : undefined,
  );
  const isSeated =
    playerId || submissionId
      ? and(
          IS_COUNTED,
          playerId ? eq(seats.playerId, playerId) : undefined,
          submissionId ? eq(seats.submissionId, submissionId) : undefined,
          result && hasResult(result),
        )
      : undefined;
  // Walking the table whose index fits the filter keeps a page cheap however long the log is.
  const id = isSeated ? seats.matchId : matches.id;
  const rows = isSeated
    ? context.db.select({ id }).from(seats).crossJoin(matches).$dynamic()
    : context.db.select({ id }).from(matches).$dynamic();
  const isJoined: SQL | undefined = isSeated && eq(matches.id, seats.matchId);
  return rows
    .where(and(isJoined, isSeated, isWanted, before ? lt(id, before) : undefined))
    .orderBy(desc(id))
    .limit(limit + 1)
    .all()
    .map((row) => row.id);
}

function hasResult(result: GameResult | "fault"): SQL {
  return result === "fault" ? isNotNull(seats.fault) : eq(seats.result, result);
}

function summarise(store: GameStore, user: User | null, ids: number[]): MatchSummary[] {
  const { db } = store;
  const { stderrDays } = retention(store);
  const seated = db
    .select({ seat: seats, player: PUBLIC_COLUMNS, version: submissions.version })
    .from(seats)
    .innerJoin(players, eq(players.id, seats.playerId))
    .innerJoin(submissions, eq(submissions.id, seats.submissionId))
    .where(inArray(seats.matchId, ids))
    .orderBy(asc(seats.seat))
    .all();
  const found = db
    .select({ match: matches, ladder: ladders })
    .from(matches)
    .innerJoin(ladders, eq(ladders.id, matches.ladderId))
    .where(and(inArray(matches.id, ids), isMatchVisibleTo(user)))
    .orderBy(desc(matches.id))
    .all();
  return found.flatMap(({ match, ladder }) => {
    const { id, league, kind, seed, sequence, outcome, turns, playedAt } = match;
    if (!outcome || turns === null || !playedAt) return [];
    const ownSeats = seated
      .filter(({ seat }) => seat.matchId === id)
      .map(({ seat, player, version }) => ({
        player: toPublicPlayer(player),
        submissionId: seat.submissionId,
        version,
        isFiller: seat.isFiller,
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
