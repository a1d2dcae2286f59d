import { and, eq, isNull } from "drizzle-orm";
import { isAbove, type League } from "@/engine";
import { nameKey } from "../accounts/names";
import type { Context } from "../context";
import { existing } from "../database/database";
import { type Ladder, players, submissions } from "../database/schema";
import { ladderById } from "../games/ladders";
import { type LadderLeague, leaguesOf, updateLeague } from "../games/leagues";
import { cancelDuelsOf } from "../matches/records";
import { ACTIVE_STAGES, saveEntry, submissionById } from "../submissions/records";
import { boardRows } from "./boards";
import { moveOn, promote } from "./progress";
import { addStanding, updateStanding } from "./standings";

/** The bots that have passed the gate below move up at once. */
export function openLeague(context: Context, { ladderId, league }: LadderLeague): void {
  updateLeague(context, { ladderId, league }, { isOpen: true });
  const ladder = ladderById(context, ladderId);
  const below = existing(
    leaguesOf(context, ladderId).findLast((other) => isAbove(league, other.league)),
  ).league;
  const passed = boardRows(context, ladderId, below).filter(
    ({ gate }) => gate?.verdict === "passed",
  );
  for (const { submissionId } of passed) {
    promote(context, ladder, submissionById(context, submissionId), league);
  }
}

interface CopiedBoss {
  name: string;
  sourceHash: string;
}

/** Gives the league that was the top one a boss that is a copy of a bot. */
export function guardLeague(
  context: Context,
  ladder: Ladder,
  league: League,
  { name, sourceHash }: CopiedBoss,
): void {
  const { db } = context;
  const player = { name, nameKey: nameKey(name), houseGame: ladder.game, isCopy: true };
  const playerId = db.insert(players).values(player).returning().get().id;
  const boss = db
    .insert(submissions)
    .values({ ladderId: ladder.id, playerId, version: 1, sourceHash, league, stage: "ranked" })
    .returning()
    .get();
  saveEntry(context, boss);
  appointBoss(context, { ladderId: ladder.id, league, bossId: null }, boss.id);
}

/** Every player's bot that has stopped in the league, or is at its gate, then duels the new boss. */
export function appointBoss(
  context: Context,
  { ladderId, league, bossId: oldId }: Pick<LadderLeague, "ladderId" | "league" | "bossId">,
  bossId: number,
): void {
  if (bossId === oldId) return;
  updateLeague(context, { ladderId, league }, { bossId });
  addStanding(context, { id: bossId, ladderId, league }, { isBoss: true });
  const isInLeague = and(eq(submissions.ladderId, ladderId), eq(submissions.league, league));
  const challengers = context.db
    .select({ bot: submissions })
    .from(submissions)
    .innerJoin(players, eq(players.id, submissions.playerId))
    .where(and(isInLeague, isNull(players.houseGame)))
    .all()
    .map(({ bot }) => bot);
  for (const bot of challengers) {
    // With no score at the gate, a suspended bot goes there when its player returns.
    if (bot.isSuspended) updateStanding(context, bot.id, league, { gate: null });
    if (!ACTIVE_STAGES.includes(bot.stage)) continue;
    cancelDuelsOf(context, bot);
    moveOn(context, bot.id, { stage: "gate" });
  }
}
