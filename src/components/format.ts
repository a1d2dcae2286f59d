export function formatNumber(value: number): string {
  return value.toLocaleString("en");
}

/** "1 match", "2 matches". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

export function formatMs(ms: number): string {
  return `${ms < 100 ? ms.toFixed(1) : formatNumber(Math.round(ms))} ms`;
}

/** A question mark follows a rating that has not settled. */
export function formatRating({
  rating,
  isProvisional,
}: {
  rating: number;
  isProvisional: boolean;
}): string {
  return `${rating.toFixed(1).replace(/^-0\.0$/, "0.0")}${isProvisional ? "?" : ""}`;
}

const UNITS = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function formatAge(seconds: number): string {
  const largest = UNITS.find(([, length]) => seconds >= length);
  if (!largest) return "just now";
  const [unit, length] = largest;
  return `${countOf(Math.floor(seconds / length), unit)} ago`;
}
