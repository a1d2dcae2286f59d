import { and, eq, lte } from "drizzle-orm";
import { at, isAbove, LEAGUE_NAMES, LEAGUES, type League, leagueAbove } from "@/engine";
import { act, titleOf } from "../accounts/action-log";
import { cleanName, nameKey } from "../accounts/names";
import type { User } from "../accounts/players";
import type { Context } from "../context";
import { existing, inTransaction } from "../database/database";
import { type Ladder, ladderLeagues, players, submissions } from "../database/schema";
import {
  type LadderLeague,
  ladderById,
  ladderBySlug,
  leaguesOf,
  updateLeague,
} from "../games/ladders";
import { boardRows } from "../queries/leaderboard";
import { Refusal } from "../refusal";
import { findSubmission, saveEntry, submissionById } from "../submissions/records";
import { appointBoss } from "./founding";
import { moveOn, promote } from "./progress";

/** Opens each league whose time has come. */
export function openDueLeagues(context: Context): void {
  const isDue = and(eq(ladderLeagues.isOpen, false), lte(ladderLeagues.opensAt, new Date()));
  const due = context.db.select().from(ladderLeagues).where(isDue).all();
  if (due.length === 0) return;
  inTransaction(context.db, () => {
    for (const league of due) open(context, league);
  });
  context.events.emit("work");
}

/** The bots that have passed the gate below move up at once. */
function open(context: Context, { ladderId, league }: LadderLeague): void {
  updateLeague(context, { ladderId, league }, { isOpen: true });
  const ladder = ladderById(context, ladderId);
  const below = at(LEAGUES, LEAGUES.indexOf(league) - 1);
  for (const { gate, submissionId } of boardRows(context, {
    ladderId,
    league: below,
    edition: "live",
  })) {
    if (gate?.verdict === "passed")
      promote(context, ladder, submissionById(context, submissionId), league);
  }
}

/** Opens a scheduled league ahead of its time, and any below it that are still closed. */
export function openLeagueNow(
  context: Context,
  organiser: User,
  slug: string,
  league: League,
): void {
  const ladder = ladderBySlug(context, slug);
  const closed = leaguesOf(context, ladder.id).filter(
    (other) => !other.isOpen && !isAbove(other.league, league),
  );
  if (closed.at(-1)?.league !== league) {
    throw new Refusal("conflict", `${LEAGUE_NAMES[league]} is not waiting to open.`);
  }
  const text = `opened ${LEAGUE_NAMES[league]} in ${titleOf(ladder)}`;
  act(context, organiser, { text }, () => {
    for (const each of closed) open(context, each);
  });
}

interface NewLeague {
  ladder: string;
  /** The bot to copy. The copy guards the league that was the top one. */
  submissionId: number;
  bossName: string;
  /** At once, unless given. */
  opensAt?: Date;
}

/** Adds Gold, or after it Legend. Every bot in the league below then duels the new boss. */
export function addLeague(
  context: Context,
  organiser: User,
  request: NewLeague,
): { league: League } {
  const ladder = ladderBySlug(context, request.ladder);
  const top = existing(leaguesOf(context, ladder.id).at(-1));
  const league = leagueAbove(top.league);
  if (!league) throw new Refusal("conflict", "There is no league above Legend.");
  if (!top.isOpen) throw new Refusal("conflict", `Open ${LEAGUE_NAMES[top.league]} first.`);
  const original = findSubmission(context, request.submissionId);
  if (original?.ladderId !== ladder.id || !["ranking", "ranked", "gate"].includes(original.stage)) {
    throw new Refusal("invalid", "A boss is copied from a bot that is now playing on this ladder.");
  }
  const text = `added ${LEAGUE_NAMES[league]} to ${titleOf(ladder)}, with a boss copied from`;
  act(context, organiser, { text, subjectId: original.playerId }, () => {
    const { opensAt } = request;
    context.db
      .insert(ladderLeagues)
      .values({ ladderId: ladder.id, league, isOpen: !opensAt, opensAt })
      .run();
    copyBoss(context, ladder, top.league, {
      name: cleanName(request.bossName),
      sourceHash: original.sourceHash,
    });
    for (const row of boardRows(context, { ...top, edition: "live" })) {
      if (!row.isHouse) moveOn(context, row.submissionId, { stage: "gate" });
    }
  });
  return { league };
}

function copyBoss(
  context: Context,
  ladder: Ladder,
  league: League,
  { name, sourceHash }: { name: string; sourceHash: string },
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
  appointBoss(context, ladder, league, boss.id);
}
