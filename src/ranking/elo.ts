/** A lead of 400 Elo is odds of ten to one. */
export const ELO_PER_LOGIT = 400 / Math.LN10;
