import type { MatchSummary } from "@/api/types";
import { at } from "@/engine";

/**
 * An entrant's seats in a match. Between two of their own bots, the one to mend comes first: the one
 * that lost, or after a draw the newer.
 */
export function ownSeatsIn({ seats, outcome }: MatchSummary, entrantId: number | null): number[] {
  const rankOf = (seat: number): number => at(outcome.ranks, seat);
  const versionOf = (seat: number): number => at(seats, seat).version;
  return seats
    .flatMap(({ player, isFiller }, seat) => (player.id === entrantId && !isFiller ? seat : []))
    .toSorted((a, b) => rankOf(b) - rankOf(a) || versionOf(b) - versionOf(a));
}
