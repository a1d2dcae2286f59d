/** "+12", "0", "-∞". */
export function formatElo(elo: number): string {
  return elo.toLocaleString("en", { signDisplay: "exceptZero", maximumFractionDigits: 0 });
}

/** "52.5%". */
export function formatShare(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
