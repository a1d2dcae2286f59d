import type { Entrant, LadderOverview, MatchSummary, TestView } from "@/api/types";
import { at, isAbove, isPuzzle, type League, tableSizes } from "@/engine";
import type { OwnVersion } from "./opening";

/** What a test match is played with. */
export interface Setup {
  opponent: Entrant | "boss" | "none";
  league: League;
  /** Empty for a new random one each time. */
  seed: string;
  seat: number;
  /** How many seats the match has. The game's fewest, unless given. */
  seats?: number;
  /** Submissions for the seats after the opponent's. House bots take those that are left. */
  others?: number[];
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

export function ownLeague({ mine, leagues }: LadderOverview): League {
  return mine?.league ?? at(leagues, 0).league;
}

/** The player's league and those below it. */
export function testLeagues(ladder: LadderOverview): League[] {
  return ladder.leagues
    .map(({ league }) => league)
    .filter((league) => !isAbove(league, ownLeague(ladder)));
}

export function setupOfMatch({ seats, league, seed }: MatchSummary, seat: number): Setup {
  const [opponent = "none", ...others] = seats.toSpliced(seat, 1);
  return {
    opponent,
    league,
    seed,
    seat,
    seats: seats.length,
    others: others.map(({ submissionId }) => submissionId),
  };
}

export function setupOfTest({ opponent, league, seed, seat, seats, others }: TestView): Setup {
  return { opponent: opponent ?? (seats > 1 ? "boss" : "none"), league, seed, seat, seats, others };
}

export function seatCount(setup: Setup, ladder: LadderOverview): number {
  if (isSolo(setup, ladder)) return 1;
  const sizes = tableSizes(ladder);
  return sizes.find((size) => size === setup.seats) ?? at(sizes, 0);
}

export function entrantName({ player, version }: Entrant): string {
  return player.isHouse ? player.name : `${player.name} v${version}`;
}

function isSolo({ opponent, league }: Setup, ladder: LadderOverview): boolean {
  const gate = ladder.leagues.find((open) => open.league === league)?.gate;
  return isPuzzle(ladder) || opponent === "none" || (opponent === "boss" && gate?.kind === "trial");
}

export function opponentName(setup: Setup, ladder: LadderOverview): string {
  const { opponent, league } = setup;
  if (typeof opponent === "object") return entrantName(opponent);
  if (isSolo(setup, ladder)) return "Nobody (solo)";
  const gate = ladder.leagues.find((open) => open.league === league)?.gate;
  if (gate?.kind === "duel") return `${gate.boss.name} (boss)`;
  return ladder.leagues.length > 1 ? "The last boss" : "A house bot, or itself";
}
