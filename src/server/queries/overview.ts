import { and, desc, eq, isNotNull } from "drizzle-orm";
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
import { findPlayer, type PublicPlayer, toPublicPlayer, type User } from "../accounts/players";
import { type ContestView, contestView } from "../contests/members";
import type { Context } from "../context";
import { existing } from "../database/database";
import { type Ladder, ladders, type Player } from "../database/schema";
import {
  findLadder,
  gameById,
  gateOf,
  type LadderAddress,
  ladderBySlug,
  leaguesOf,
} from "../games/ladders";
import { countStandings, isOnBoard } from "../ladder/standings";
import { findEntry, latestSubmission, submissionById } from "../submissions/records";
import { editionFor } from "./visibility";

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
  /** When it opens, if it has not yet. */
  opensAt: string | null;
  gate: GateView | null;
}

export interface LadderOverview {
  game: string;
  /** The ladder's own name in URLs, which for a standing ladder is the game's. */
  ladder: string;
  contest: ContestView | null;
  isPaused: boolean;
  frozenAt: string | null;
  name: string;
  tagline: string;
  leagues: LeagueView[];
  allowsBronzeStart: boolean;
  /** Where the user stands, or null before their first submission. */
  mine: { league: League; activeId: number | null; latestId: number } | null;
}

export function houseDescription(context: Context, { houseGame, name, isCopy }: Player): string {
  if (isCopy) return "A copy of a player's bot.";
  const bots = context.games.find(({ id }) => id === houseGame)?.houseBots;
  return bots?.find((bot) => bot.name === name)?.description ?? "";
}

export function gateView(context: Context, ladder: Ladder, league: League): GateView | null {
  const gate = gateOf(context, ladder, league);
  if (!gate) return null;
  const leadsTo = gate.leadsTo.league;
  if (gate.kind === "trial") return { kind: "trial", leadsTo, games: gate.games, goal: gate.goal };
  const boss = existing(findPlayer(context, submissionById(context, gate.bossId).playerId));
  return {
    kind: "duel",
    leadsTo,
    boss: toPublicPlayer(boss),
    description: houseDescription(context, boss),
    lead: DUEL_LEAD,
    mostMatches: DUEL_MAX_MATCHES,
  };
}

export function ladderOverview(
  context: Context,
  user: User | null,
  address: LadderAddress,
): LadderOverview {
  const ladder = findLadder(context, address);
  const game = gameById(context, ladder.game);
  const edition = editionFor(user, ladder);
  const leagues = leaguesOf(context, ladder.id).map(({ league, isOpen, opensAt }) => ({
    league,
    opensAt: isOpen ? null : (opensAt?.toISOString() ?? null),
    bots: countStandings(context, isOnBoard({ ladderId: ladder.id, league, edition })),
    news: league === rulesLeagueOf(league) ? (leagueRules(game, league).news ?? null) : null,
    gate: gateView(context, ladder, league),
  }));
  return {
    game: game.id,
    ladder: ladder.slug,
    contest: contestView(context, user, ladder),
    isPaused: ladder.isPaused,
    frozenAt: ladder.frozenAt?.toISOString() ?? null,
    name: game.name,
    tagline: game.tagline,
    leagues,
    allowsBronzeStart: ladder.allowsBronzeStart,
    mine: user && placeOnLadder(context, user, ladder),
  };
}

export function listGames(context: Context, user: User | null): LadderOverview[] {
  return context.games.map(({ id }) => ladderOverview(context, user, { game: id }));
}

/** Every contest, or those of one game, the newest first. */
export function listContests(
  context: Context,
  user: User | null,
  ofGame?: string,
): LadderOverview[] {
  return context.db
    .select()
    .from(ladders)
    .where(and(isNotNull(ladders.name), ofGame ? eq(ladders.game, ofGame) : undefined))
    .orderBy(desc(ladders.id))
    .all()
    .map(({ game, slug }) => ladderOverview(context, user, { game, ladder: slug }));
}

export function contestOverview(context: Context, user: User | null, slug: string): LadderOverview {
  return ladderOverview(context, user, { game: ladderBySlug(context, slug).game, ladder: slug });
}

function placeOnLadder(context: Context, user: User, ladder: Ladder): LadderOverview["mine"] {
  const latest = latestSubmission(context, user.id, ladder.id);
  if (!latest) return null;
  const entry = findEntry(context, user.id, ladder.id);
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
