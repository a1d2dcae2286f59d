/** An opponent is one of this many bots nearest in `mu`, so no more on either side can matter. */
export const OPPONENT_WINDOW = 8;

/**
 * Picks an opponent for a bot of mean skill `mu`. An even match tells the most about both bots, and
 * chance keeps one opponent's quirks from deciding a rating.
 */
export function pickOpponent<Bot extends { mu: number }>(
  mu: number,
  candidates: readonly Bot[],
  random: () => number,
): Bot | undefined {
  const nearest = candidates
    .toSorted((a, b) => Math.abs(a.mu - mu) - Math.abs(b.mu - mu))
    .slice(0, OPPONENT_WINDOW);
  return nearest[Math.floor(random() * nearest.length)];
}
