import type { TournamentView } from "@/api/types";

export type State = NonNullable<TournamentView["state"]>;

/** A pairing, with the place in the tournament by which the API knows it. */
export type Pairing = State["rounds"][number][number] & { round: number; pairing: number };

export interface TableProps {
  tournament: TournamentView;
  state: State;
  onOpen(pairing: Pairing): void;
}

export function pairingsOf({ rounds }: Pick<State, "rounds">, round: number): Pairing[] {
  return rounds[round]?.map((pairing, index) => ({ ...pairing, round, pairing: index })) ?? [];
}

export function nameOf({ entrants }: Pick<TournamentView, "entrants">, entrant: number): string {
  return entrants[entrant]?.player.name ?? "";
}

/** A pairing as one of its entrants sees it. */
export interface Side {
  pairing: Pairing;
  opponent: number | null;
  wins: number;
  losses: number;
  outcome: "won" | "lost" | "drawn" | "playing" | "waiting" | "bye";
}

export function sideOf(pairing: Pairing, entrant: number): Side {
  const { first, second, wins, losses } = pairing;
  const own =
    entrant === first
      ? { opponent: second, wins, losses }
      : { opponent: first, wins: losses, losses: wins };
  return { pairing, ...own, outcome: outcomeFor(pairing, entrant) };
}

function outcomeFor(
  { second, isDecided, winner, wins, draws, losses }: Pairing,
  entrant: number,
): Side["outcome"] {
  if (second === null) return "bye";
  if (!isDecided) return wins + draws + losses > 0 ? "playing" : "waiting";
  if (winner === null) return "drawn";
  return winner === entrant ? "won" : "lost";
}

/** For each entrant, their pairings in the order of the rounds. */
export function sidesByEntrant(state: Pick<State, "rounds">, entrants: number): Side[][] {
  const sides = Array.from({ length: entrants }, (): Side[] => []);
  for (const pairing of state.rounds.flatMap((_, round) => pairingsOf(state, round))) {
    for (const entrant of [pairing.first, pairing.second]) {
      if (entrant !== null) sides[entrant]?.push(sideOf(pairing, entrant));
    }
  }
  return sides;
}

/** The first round with a pairing still to decide, or else the last. */
export function currentRound({ rounds }: Pick<State, "rounds">): number {
  const open = rounds.findIndex((round) => round.some(({ isDecided }) => !isDecided));
  return open < 0 ? rounds.length - 1 : open;
}
