import {
  type Excerpt,
  excerptsOf,
  hintOn,
  type League,
  lowestLeague,
  type StatementPart,
  statementFor,
  TRIAL,
} from "@/engine";
import { languageOf } from "@/runner/languages";
import type { LanguageId } from "@/runner/source";
import { playerById, type User } from "../accounts/players";
import type { Context, Store } from "../context";
import type { Ladder } from "../database/schema";
import { gameOf } from "../games/games";
import type { LadderAddress } from "../games/ladders";
import { gateOf, type LadderGate } from "../games/leagues";
import { championIn } from "../ladder/house-bots";
import { submissionById } from "../submissions/records";
import { seeLadder } from "./visibility";

/** A league's rules, with the hint on whichever boss guards it on this ladder. */
export function statement(
  context: Context,
  user: User | null,
  query: LadderAddress & { league?: League; locale?: string },
): StatementPart[] {
  const ladder = seeLadder(context, user, query);
  const game = gameOf(context, ladder);
  const { league = lowestLeague(game) } = query;
  const gate = gateOf(context, ladder, league);
  const rival = gate ? hintName(context, gate) : championIn(context, ladder, league)?.name;
  return statementFor(game.statement(query.locale), league, rival, lowestLeague(game));
}

export function statementLocales(
  context: Context,
  user: User | null,
  query: LadderAddress,
): string[] {
  return gameOf(context, seeLadder(context, user, query)).locales();
}

export function statementExcerpts(
  context: Context,
  user: User | null,
  query: LadderAddress & { locale?: string },
): Excerpt[] {
  return excerptsOf(gameOf(context, seeLadder(context, user, query)).statement(query.locale));
}

export interface Starter {
  language: LanguageId;
  fileName: string;
  source: string;
}

export function starters(
  context: Context,
  user: User | null,
  query: LadderAddress & { league?: League },
): Starter[] {
  const game = gameOf(context, seeLadder(context, user, query));
  return context.host.languages.flatMap(({ id }) => {
    const source = game.starter(id, query.league);
    return source ? { language: id, fileName: languageOf(id).defaultFile, source } : [];
  });
}

export function hintAt(context: Context, ladder: Ladder, gate: LadderGate): string | null {
  return hintOn(gameOf(context, ladder).statement(), hintName(context, gate)) ?? null;
}

/** A copy may have been given the name of one of the game's own bots. */
function hintName(store: Store, gate: LadderGate): string | undefined {
  if (gate.kind === "trial") return TRIAL;
  const { name, isCopy } = playerById(store, submissionById(store, gate.bossId).playerId);
  return isCopy ? undefined : name;
}
