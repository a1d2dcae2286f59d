/** From here on, digits would no longer be exact, and words for the number run out. */
const ASTRONOMICAL = 1e15;
const LONGEST_BRIEF = 1e7;

function format(score: number, options: Intl.NumberFormatOptions): string {
  const size = Math.abs(score);
  const isExtreme = size >= ASTRONOMICAL || (size > 0 && size < 1e-4);
  const chosen = isExtreme ? ({ notation: "scientific" } as const) : options;
  return score.toLocaleString("en", { ...chosen, signDisplay: "negative" });
}

/** With enough decimals to show who is ahead. */
export function formatScore(score: number): string {
  return format(score, { maximumFractionDigits: 6 });
}

/** Short enough for a scoreboard: "1,250", "0.333", "12.3M". */
export function formatBriefScore(score: number): string {
  const size = Math.abs(score);
  if (size >= LONGEST_BRIEF) return formatRoughScore(score);
  return format(score, size < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

/** Short enough for a chart's axis: "250K". */
export function formatRoughScore(score: number): string {
  return format(score, { notation: "compact", maximumSignificantDigits: 3 });
}
