import { type Fixture, type GameResult, type PlayedFixture, scoreOf } from "../fixture";
import { FORMAT_RULES, type TournamentFormat } from "./formats";
import { knockoutLength, type Meeting, missingGames, type Pairing, type Results } from "./series";
import { careersOf, rankCareers, type TournamentStanding } from "./standings";

export interface TournamentSettings {
  format: TournamentFormat;
  entrants: number;
  /** The matches of a pairing. They are played in pairs, so this is even. */
  bestOf: number;
  /** For Swiss. The default is as many as a knockout would take. */
  rounds?: number;
}

export interface TournamentState {
  /** The rounds whose pairings are known so far. */
  rounds: Pairing[][];
  roundCount: number;
  standings: TournamentStanding[];
  /** The fixtures that are not in the log, and will be needed however the others turn out. */
  next: Fixture[];
  isOver: boolean;
}

/** Where a tournament stands after the matches in `log`, which may come in any order. */
export function tournamentState(
  settings: TournamentSettings,
  log: readonly PlayedFixture[],
): TournamentState {
  const { format, entrants, bestOf } = settings;
  if (bestOf < 2 || bestOf % 2 !== 0) {
    throw new RangeError(`A pairing is an even number of matches, not ${bestOf}`);
  }
  const rules = FORMAT_RULES[format];
  const roundCount = rules.roundCount(entrants, settings.rounds);
  const results = resultsByPairing(log);
  const rounds: Pairing[][] = [];
  const next: Fixture[] = [];

  while (rounds.length < roundCount && !(rules.followsResults && next.length > 0)) {
    const round = rounds.length;
    const pairings = rules.pair(entrants, rounds).map((meeting, pairing) => {
      const { first, second } = meeting;
      if (second === null) {
        return {
          ...meeting,
          ...scoreOf([]),
          isDecided: true,
          winner: rules.isByeAWin ? first : null,
        };
      }
      const played = results.get(keyOf(round, pairing)) ?? [];
      const length = rules.eliminates ? knockoutLength(played, bestOf) : bestOf;
      const missing = missingGames(played, length);
      next.push(...missing.map((game) => ({ round, pairing, game, first, second })));
      return judge(meeting, played.slice(0, length), missing.length === 0, rules.eliminates);
    });
    rounds.push(pairings);
  }
  const standings = rankCareers(careersOf(entrants, rounds), rules.tieBreaks);
  return { rounds, roundCount, standings, next, isOver: next.length === 0 };
}

/** Where a winner is needed, a level pairing goes to `first`, who is the better seed. */
function judge(
  meeting: Meeting,
  played: Results,
  isDecided: boolean,
  needsWinner: boolean,
): Pairing {
  const score = scoreOf(played);
  const leader = score.wins >= score.losses ? meeting.first : meeting.second;
  const hasWinner = isDecided && (needsWinner || score.wins !== score.losses);
  return { ...meeting, ...score, isDecided, winner: hasWinner ? leader : null };
}

function resultsByPairing(log: readonly PlayedFixture[]): Map<string, Results> {
  const results = new Map<string, GameResult[]>();
  for (const { round, pairing, game, result } of log) {
    const key = keyOf(round, pairing);
    const games = results.get(key) ?? [];
    games[game] = result;
    results.set(key, games);
  }
  return results;
}

function keyOf(round: number, pairing: number): string {
  return `${round}/${pairing}`;
}
