import { statementText } from "@/catalogue/built-in";
import { hintOn, type League, type StatementPart, statementFor, TRIAL } from "@/engine";
import { playerById, type User } from "../accounts/players";
import type { Context, Store } from "../context";
import type { Ladder } from "../database/schema";
import { gameById } from "../games/games";
import type { LadderAddress } from "../games/ladders";
import { gateOf, type LadderGate } from "../games/leagues";
import { championIn } from "../ladder/house-bots";
import { submissionById } from "../submissions/records";
import { seeLadder } from "./visibility";

/** A league's rules, with the hint on whichever boss guards it on this ladder. */
export function statement(
  context: Context,
  user: User | null,
  { league, ...address }: LadderAddress & { league: League },
): StatementPart[] {
  const ladder = seeLadder(context, user, address);
  const game = gameById(context, ladder.game);
  const gate = gateOf(context, ladder, league);
  const rival = gate ? hintName(context, gate) : championIn(context, ladder, league)?.name;
  return statementFor(statementText(game), league, rival);
}

export function hintAt(context: Context, ladder: Ladder, gate: LadderGate): string | null {
  return hintOn(statementText(gameById(context, ladder.game)), hintName(context, gate)) ?? null;
}

/** A copy may have been given the name of one of the game's own bots. */
function hintName(store: Store, gate: LadderGate): string | undefined {
  if (gate.kind === "trial") return TRIAL;
  const { name, isCopy } = playerById(store, submissionById(store, gate.bossId).playerId);
  return isCopy ? undefined : name;
}
