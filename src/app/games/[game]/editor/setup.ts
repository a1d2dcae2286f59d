import type { Entrant, LadderOverview, MatchSummary, TestView } from "@/api/types";
import { isAbove, type League, maxBy } from "@/engine";

/** What a test match is played with. */
export interface Setup {
  opponent: Entrant | "boss" | "none";
  league: League;
  /** Empty for a new random one each time. */
  seed: string;
  seat: number;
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

/** Null unless the player took part. Between two of their own, the draft stands in for the newer. */
export function setupOfMatch(
  { seats, league, seed }: MatchSummary,
  playerId: number,
): Setup | null {
  const own = seats.filter(({ player }) => player.id === playerId);
  const replaced = maxBy(own, ({ version }) => version);
  if (!replaced) return null;
  const seat = seats.indexOf(replaced);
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
