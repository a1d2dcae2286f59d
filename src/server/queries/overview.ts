import { count } from "drizzle-orm";
import { isPuzzle, type League, nextLeague } from "@/engine";
import { DUEL_LEAD, DUEL_MAX_MATCHES } from "@/ranking";
import { type PublicPlayer, playerById, toPublicPlayer, type User } from "../accounts/players";
import { type Phase, phaseOf } from "../contests/contests";
import { findMember } from "../contests/members";
import type { Context, Store } from "../context";
import { existing } from "../database/database";
import { type EntryStatus, type Ladder, members } from "../database/schema";
import { gameOf, houseDescription, shownGames } from "../games/games";
import type { LadderAddress } from "../games/ladders";
import { gateOf, type LadderGate, leaguesOf, lowestLeagueOf } from "../games/leagues";
import { championIn } from "../ladder/house-bots";
import { sizeOfBoard } from "../ladder/standings";
import { findEntry, latestSubmission, submissionById } from "../submissions/records";
import { type Bulletin, bulletinOf } from "./announcements";
import {
  isMemberVisibleIn,
  type SeenLadder,
  seeLadder,
  seeLadderBySlug,
  seeLadders,
} from "./visibility";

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
  /** The bot to beat in Legend. */
  champion: (PublicPlayer & { description: string }) | null;
}

export interface ContestView {
  name: string;
  description: string;
  bulletin: Bulletin;
  startsAt: string;
  endsAt: string;
  phase: Phase;
  isArchived: boolean;
  isPrivate: boolean;
  /** The most players in a team. At 1 there are no teams. */
  teamSize: number;
  needsCode: boolean;
  /** Only for organisers. */
  joinCode: string | null;
  isMember: boolean;
  /** Null for a user who is no member. */
  entryStatus: EntryStatus | null;
  members: number;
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
  /** How many bots a match may have. With 1 alone the game is a puzzle, and a rating is a mean score. */
  seats: number[];
  /** The version of the game that this ladder plays. */
  version: number;
  /** The address of the picture on its card, if that is a file. */
  cover: string | null;
  /** Only a standing ladder can be. */
  isHidden: boolean;
  leagues: LeagueView[];
  /** The league that an organiser could add above the top one. */
  nextLeague: League | null;
  allowsBronzeStart: boolean;
  /** As whom the user plays here: their team, or else themselves. */
  entrantId: number | null;
  /** Where the user stands, or null before their first submission. */
  mine: { league: League; activeId: number | null; latestId: number } | null;
}

export function gateView(context: Context, ladder: Ladder, gate: LadderGate): GateView {
  const leadsTo = gate.leadsTo.league;
  if (gate.kind === "trial") return { kind: "trial", leadsTo, games: gate.games, goal: gate.goal };
  const boss = playerById(context, submissionById(context, gate.bossId).playerId);
  return {
    kind: "duel",
    leadsTo,
    boss: toPublicPlayer(boss),
    description: houseDescription(gameOf(context, ladder), boss),
    lead: DUEL_LEAD,
    mostMatches: DUEL_MAX_MATCHES,
  };
}

function contestView(store: Store, user: User | null, ladder: SeenLadder): ContestView | null {
  const { contest } = ladder;
  if (!contest) return null;
  const { name, description, joinCode, isArchived, isPrivate, teamSize } = contest;
  const entryStatus = (user && findMember(store, ladder.id, user.id)?.status) ?? null;
  const counted = store.db
    .select({ total: count() })
    .from(members)
    .where(isMemberVisibleIn(store, ladder));
  return {
    name,
    description,
    bulletin: bulletinOf(store, ladder),
    startsAt: contest.startsAt.toISOString(),
    endsAt: contest.endsAt.toISOString(),
    phase: phaseOf(contest),
    isArchived,
    isPrivate,
    teamSize,
    needsCode: joinCode !== null,
    joinCode: user?.isOrganiser ? joinCode : null,
    isMember: entryStatus !== null,
    entryStatus,
    members: existing(counted.get()).total,
  };
}

function toOverview(context: Context, user: User | null, ladder: SeenLadder): LadderOverview {
  const game = gameOf(context, ladder);
  const { edition } = ladder;
  const leagues = leaguesOf(context, ladder.id).map(({ league, isOpen, opensAt }) => {
    const gate = gateOf(context, ladder, league);
    const champion = championIn(context, ladder, league);
    return {
      league,
      opensAt: isOpen ? null : (opensAt?.toISOString() ?? null),
      bots: sizeOfBoard(context, { ladderId: ladder.id, league, edition }),
      news: game.leagues[league]?.news ?? null,
      gate: gate ? gateView(context, ladder, gate) : null,
      champion: champion
        ? { ...toPublicPlayer(champion), description: houseDescription(game, champion) }
        : null,
    };
  });
  return {
    game: game.id,
    ladder: ladder.slug,
    contest: contestView(context, user, ladder),
    isPaused: ladder.isPaused,
    frozenAt: ladder.frozenAt?.toISOString() ?? null,
    name: game.name,
    tagline: game.tagline,
    seats: [...game.seats],
    version: game.version,
    cover: game.cover ?? null,
    isHidden: ladder.isHidden,
    leagues,
    nextLeague: (!isPuzzle(game) && nextLeague(game, existing(leagues.at(-1)).league)) || null,
    allowsBronzeStart: ladder.allowsBronzeStart,
    entrantId: ladder.entrantId,
    mine: placeOnLadder(context, ladder),
  };
}

export function ladderOverview(
  context: Context,
  user: User | null,
  address: LadderAddress,
): LadderOverview {
  return toOverview(context, user, seeLadder(context, user, address));
}

export function listGames(context: Context, user: User | null): LadderOverview[] {
  return shownGames(context).map(({ id }) => ladderOverview(context, user, { game: id }));
}

/** Every contest, or those of one game, the newest first. */
export function listContests(
  context: Context,
  user: User | null,
  ofGame?: string,
): LadderOverview[] {
  return seeLadders(context, user)
    .filter(({ contest, game }) => contest && game === (ofGame || game))
    .reverse()
    .map((ladder) => toOverview(context, user, ladder));
}

export function contestOverview(context: Context, user: User | null, slug: string): LadderOverview {
  return toOverview(context, user, seeLadderBySlug(context, user, slug));
}

function placeOnLadder(context: Context, ladder: SeenLadder): LadderOverview["mine"] {
  const latest = ladder.entrantId && latestSubmission(context, ladder.entrantId, ladder.id);
  if (!latest) return null;
  const entry = findEntry(context, latest.playerId, ladder.id);
  return {
    league: entry?.league ?? lowestLeagueOf(context, ladder.id),
    activeId: entry?.activeId ?? null,
    latestId: latest.id,
  };
}
