import type { Entrant, LadderOverview, MatchSummary, TestView } from "@/api/types";
import { versionTitle } from "@/components/label/wording";
import { at, isAbove, isPuzzle, type League, tableSizes } from "@/engine";
import type { OwnVersion } from "./opening";

/** One of the player's own versions comes with its name. */
type Opponent = Entrant & { name?: string | null };

/** What a test match is played with. */
export interface Setup {
  opponent: Opponent | "boss" | "none";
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

/** A setup that the tab remembers has the name of that time, and one from a match has none. */
export function withCurrentName(setup: Setup, versions: OwnVersion[]): Setup {
  const { opponent } = setup;
  if (typeof opponent !== "object") return setup;
  const own = versions.find(({ id }) => id === opponent.submissionId);
  return own ? { ...setup, opponent: { ...opponent, name: own.name } } : setup;
}

export function entrantName(bot: Opponent): string {
  if (bot.name) return versionTitle(bot);
  return bot.player.isHouse ? bot.player.name : `${bot.player.name} v${bot.version}`;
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
