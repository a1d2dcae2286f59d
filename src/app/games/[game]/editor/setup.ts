import type { Entrant, LadderOverview, MatchSummary, TestView } from "@/api/types";
import { isAbove, type League } from "@/engine";
import type { OwnVersion } from "./opening";

/** What a test match is played with. */
export interface Setup {
  opponent: Entrant | "boss" | "none";
  league: League;
  /** Empty for a new random one each time. */
  seed: string;
  seat: number;
}

/** A past match that a setup repeats, with the draft in place of `bot`. */
export interface Rematch {
  matchId: number;
  bot: OwnVersion;
}

/** The next test. It is a rematch only until its setup is changed. */
export interface Plan {
  setup: Setup;
  rematch?: Rematch;
}

export function ownLeague({ mine }: LadderOverview): League {
  return mine?.league ?? "wood-2";
}

/** The player's league and those below it. */
export function testLeagues(ladder: LadderOverview): League[] {
  return ladder.leagues
    .map(({ league }) => league)
    .filter((league) => !isAbove(league, ownLeague(ladder)));
}

export function setupOfMatch({ seats, league, seed }: MatchSummary, seat: number): Setup {
  return { opponent: seats[1 - seat] ?? "none", league, seed, seat };
}

export function setupOfTest({ opponent, league, seed, seat }: TestView): Setup {
  return { opponent: opponent ?? "none", league, seed, seat };
}

export function entrantName({ player, version }: Entrant): string {
  return player.isHouse ? player.name : `${player.name} v${version}`;
}

export function isSolo({ opponent, league }: Setup, ladder: LadderOverview): boolean {
  const gate = ladder.leagues.find((open) => open.league === league)?.gate;
  return opponent === "none" || (opponent === "boss" && gate?.kind === "trial");
}

export function opponentName(setup: Setup, ladder: LadderOverview): string {
  const { opponent, league } = setup;
  if (typeof opponent === "object") return entrantName(opponent);
  if (isSolo(setup, ladder)) return "Nobody (solo)";
  const gate = ladder.leagues.find((open) => open.league === league)?.gate;
  return gate?.kind === "duel" ? `${gate.boss.name} (boss)` : "The last boss";
}
