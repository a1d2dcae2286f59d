import { at, LEAGUES, type League } from "@/engine";
import { nameKey } from "../accounts/names";
import type { Context } from "../context";
import { type Ladder, players, submissions } from "../database/schema";
import { ladderById } from "../games/ladders";
import { type LadderLeague, updateLeague } from "../games/leagues";
import { saveEntry, submissionById } from "../submissions/records";
import { boardRows } from "./boards";
import { appointBoss } from "./founding";
import { moveOn, promote } from "./progress";

/** The bots that have passed the gate below move up at once. */
export function openLeague(context: Context, { ladderId, league }: LadderLeague): void {
  updateLeague(context, { ladderId, league }, { isOpen: true });
  const ladder = ladderById(context, ladderId);
  const below = at(LEAGUES, LEAGUES.indexOf(league) - 1);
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

/** Gives the league that was the top one a boss, whom every player's bot in it then duels. */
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
  appointBoss(context, ladder, league, boss.id);
  for (const row of boardRows(context, ladder.id, league)) {
    if (!row.isHouse) moveOn(context, row.submissionId, { stage: "gate" });
  }
}
