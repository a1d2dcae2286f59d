import { and, asc, desc, eq, isNotNull, isNull, ne, notInArray, or, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { League } from "@/engine";
import {
  IS_TRUSTED,
  isNamedLike,
  type PublicPlayer,
  playerById,
  publicPlayerById,
  toPublicPlayer,
  type User,
} from "../accounts/players";
import { BARRED_STATUSES } from "../contests/members";
import type { Context, Store } from "../context";
import { entries, matches, members, players, seats, submissions } from "../database/schema";
import type { LadderAddress } from "../games/ladders";
import { leaguesOf } from "../games/leagues";
import { EDITION_COLUMNS, leagueIn } from "../ladder/freeze";
import { Refusal } from "../refusal";
import type { Label } from "../submissions/label";
import { builtSubmission, findSubmission } from "../submissions/records";
import { IS_MATCH_OPEN, type SeenLadder, seeLadder } from "./visibility";

export interface Opponent {
  submissionId: number;
  player: PublicPlayer;
  version: number;
  league: League;
}

export interface Opponents {
  /** Each with the league that it guards. */
  bosses: Opponent[];
  houseBots: Opponent[];
  myVersions: (Opponent & Label)[];
  /** Other players' active bots: the first few whose names hold the search. */
  players: Opponent[];
}

const MOST_LISTED = 50;

/** Active bots, or during a freeze those that were, less any that this server may not run. */
function activeBots(context: Context, ladder: SeenLadder, condition: SQL | undefined): Opponent[] {
  const { edition } = ladder;
  const isTakingPart = and(
    eq(players.state, "active"),
    or(isNull(members.status), notInArray(members.status, BARRED_STATUSES)),
  );
  const mayRun = context.protection === "trusted-only" ? IS_TRUSTED : undefined;
  return context.db
    .select({ bot: submissions, player: players })
    .from(entries)
    .innerJoin(submissions, eq(submissions.id, EDITION_COLUMNS[edition].activeId))
    .innerJoin(players, eq(players.id, entries.playerId))
    .leftJoin(members, and(eq(members.ladderId, ladder.id), eq(members.playerId, players.id)))
    .where(and(eq(entries.ladderId, ladder.id), isTakingPart, mayRun, condition))
    .orderBy(asc(players.nameKey))
    .limit(MOST_LISTED)
    .all()
    .map(({ bot, player }) => ({
      submissionId: bot.id,
      player: toPublicPlayer(player),
      version: bot.version,
      league: leagueIn(edition, bot),
    }));
}

export function listOpponents(
  context: Context,
  user: User,
  query: LadderAddress & { search?: string },
): Opponents {
  const ladder = seeLadder(context, user, query);
  const me = publicPlayerById(context, ladder.entrantId ?? user.id);
  const house = activeBots(context, ladder, isNotNull(players.houseGame));
  const bosses = leaguesOf(context, ladder.id).flatMap(({ league, bossId }) =>
    house
      .filter(({ submissionId }) => submissionId === bossId)
      .map((boss) => ({ ...boss, league })),
  );
  const isRival = and(
    isNull(players.houseGame),
    ne(players.id, me.id),
    isNamedLike(query.search ?? ""),
  );
  const myVersions = context.db
    .select()
    .from(submissions)
    .where(
      and(
        eq(submissions.playerId, me.id),
        eq(submissions.ladderId, ladder.id),
        eq(submissions.isBuilt, true),
        eq(submissions.isErased, false),
      ),
    )
    .orderBy(desc(submissions.version))
    .limit(MOST_LISTED)
    .all()
    .map(({ id, version, league, name, note }) => ({
      submissionId: id,
      player: me,
      version,
      league,
      name,
      note,
    }));
  return {
    bosses,
    houseBots: house.filter(
      (bot) => !bosses.some((boss) => boss.submissionId === bot.submissionId),
    ),
    myVersions,
    players: activeBots(context, ladder, isRival),
  };
}

/** Beyond the listed ones, a bot that the player has met may be met again, to replay that match. */
export function requireOpponent(
  context: Context,
  user: User,
  ladder: SeenLadder,
  id: number,
): void {
  const bot = findSubmission(context, id);
  if (bot?.ladderId === ladder.id) {
    if (playerById(context, bot.playerId).state === "deleted") {
      throw new Refusal("not-found", "That bot was erased when its player deleted their account.");
    }
    const ownId = ladder.entrantId ?? user.id;
    if (bot.playerId === ownId && builtSubmission(context, user, id)) return;
    if (activeBots(context, ladder, eq(submissions.id, id)).length > 0) return;
    if (context.protection !== "trusted-only" && hasMet(context, ownId, id)) return;
  }
  throw new Refusal(
    "not-found",
    `You can't test against submission ${id}. Choose a boss, a house bot, a version of yours or an active bot.`,
  );
}

function hasMet({ db }: Store, playerId: number, submissionId: number): boolean {
  const mine = alias(seats, "mine");
  const isPublic = and(eq(matches.status, "played"), IS_MATCH_OPEN);
  const met = db
    .select({ id: matches.id })
    .from(seats)
    .innerJoin(mine, and(eq(mine.matchId, seats.matchId), eq(mine.playerId, playerId)))
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(and(eq(seats.submissionId, submissionId), isPublic));
  return met.get() !== undefined;
}
