/** A bot that is 400 Elo ahead wins ten matches for each that it loses. */
export const ELO_PER_LOGIT = 400 / Math.LN10;

/** Infinite for a win rate of 0 or 1. */
export function eloAt(winRate: number): number {
  return ELO_PER_LOGIT * Math.log(winRate / (1 - winRate));
}

export function winRateAt(elo: number): number {
  return 1 / (1 + Math.exp(-elo / ELO_PER_LOGIT));
}
