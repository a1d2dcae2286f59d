import { and, desc, eq } from "drizzle-orm";
import {
  type League,
  leagueRules,
  rulesLeagueOf,
  type StatementPart,
  statementFor,
} from "@/engine";
import { DUEL_LEAD, DUEL_MAX_MATCHES } from "@/ranking";
import type { LanguageId } from "@/runner/language-ids";
import { LANGUAGES } from "@/runner/languages";
import { starterText, statementText } from "@/runner/shipped";
import { findPlayer, type PublicPlayer, type Reader, toPublicPlayer } from "../accounts/players";
import type { Context } from "../context";
import { existing } from "../database/database";
import { type Ladder, submissions } from "../database/schema";
import { findEntry, submissionById } from "../submissions/records";
import { findLadder, gameById, gateOf, type LadderAddress, openLeagues } from "./ladders";
import { countStandings, isOnBoard } from "./standings";

export type GateView = { leadsTo: League } & (
  | { kind: "duel"; boss: PublicPlayer; description: string; lead: number; mostMatches: number }
  | { kind: "trial"; games: number; goal: string }
);

export interface LeagueView {
  league: League;
  /** How many bots are on its board. */
  bots: number;
  /** What changes in the rules on coming up from the league below. */
  news: string | null;
  gate: GateView | null;
}

export interface LadderOverview {
  game: string;
  name: string;
  tagline: string;
  leagues: LeagueView[];
  allowsBronzeStart: boolean;
  /** Where the reader stands, or null before their first submission. */
  mine: { league: League; activeId: number | null; latestId: number } | null;
}

export function houseDescription(context: Context, game: string, name: string): string {
  const bots = context.games.find(({ id }) => id === game)?.houseBots;
  return bots?.find((bot) => bot.name === name)?.description ?? "";
}

export function gateView(context: Context, ladder: Ladder, league: League): GateView | null {
  const gate = gateOf(context, ladder, league);
  if (!gate) return null;
  const { leadsTo } = gate;
  if (gate.kind === "trial") return { kind: "trial", leadsTo, games: gate.games, goal: gate.goal };
  const boss = existing(findPlayer(context, submissionById(context, gate.bossId).playerId));
  return {
    kind: "duel",
    leadsTo,
    boss: toPublicPlayer(boss),
    description: boss.houseGame ? houseDescription(context, boss.houseGame, boss.name) : "",
    lead: DUEL_LEAD,
    mostMatches: DUEL_MAX_MATCHES,
  };
}

export function ladderOverview(
  context: Context,
  reader: Reader | null,
  address: LadderAddress,
): LadderOverview {
  const ladder = findLadder(context, address);
  const game = gameById(context, ladder.game);
  const leagues = openLeagues(context, ladder.id).map(({ league }) => ({
    league,
    bots: countStandings(context, isOnBoard(ladder.id, league)),
    news: league === rulesLeagueOf(league) ? (leagueRules(game, league).news ?? null) : null,
    gate: gateView(context, ladder, league),
  }));
  return {
    game: game.id,
    name: game.name,
    tagline: game.tagline,
    leagues,
    allowsBronzeStart: ladder.allowsBronzeStart,
    mine: reader && placeOnLadder(context, reader, ladder),
  };
}

export function listGames(context: Context, reader: Reader | null): LadderOverview[] {
  return context.games.map(({ id }) => ladderOverview(context, reader, { game: id }));
}

function placeOnLadder(context: Context, reader: Reader, ladder: Ladder): LadderOverview["mine"] {
  const latest = context.db
    .select()
    .from(submissions)
    .where(and(eq(submissions.playerId, reader.id), eq(submissions.ladderId, ladder.id)))
    .orderBy(desc(submissions.version))
    .get();
  if (!latest) return null;
  const entry = findEntry(context, reader.id, ladder.id);
  return {
    league: entry?.league ?? "wood-2",
    activeId: entry?.activeId ?? null,
    latestId: latest.id,
  };
}

export function statement(context: Context, game: string, league: League): StatementPart[] {
  return statementFor(statementText(gameById(context, game)), league);
}

export interface Starter {
  language: LanguageId;
  fileName: string;
  source: string;
}

export function starters(context: Context, gameId: string): Starter[] {
  const game = gameById(context, gameId);
  return context.host.languages.flatMap(({ id }) => {
    const source = starterText(game, id);
    return source ? { language: id, fileName: LANGUAGES[id].defaultFile, source } : [];
  });
}
