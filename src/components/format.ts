const NUMBERS = new Intl.NumberFormat("en");

export function formatNumber(value: number): string {
  return NUMBERS.format(value);
}

/** "1 match", "2 matches". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

export function formatPercent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function formatMs(ms: number): string {
  return `${ms < 100 ? ms.toFixed(1) : formatNumber(Math.round(ms))} ms`;
}

/** A question mark follows a rating that has not settled. */
export function formatRating(
  {
    rating,
    isProvisional,
  }: {
    rating: number;
    isProvisional: boolean;
  },
  decimals = 1,
): string {
  return `${rating.toFixed(decimals).replace(/^-(?=[0.]+$)/, "")}${isProvisional ? "?" : ""}`;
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

/** "Fri, 3 Apr 2026, 14:30 CEST". */
export function formatTime(time: string, timeZone: string): string {
  const day = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;
  const clock = { hour: "2-digit", minute: "2-digit", timeZoneName: "short" } as const;
  return new Date(time).toLocaleString("en-GB", { ...day, ...clock, timeZone });
}

/** Its two largest units: "2 d 4 h", "4 h 0 min", "12 min 5 s", "9 s". */
export function formatDuration(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  const parts = [
    [Math.floor(whole / 86_400), "d"],
    [Math.floor(whole / 3600) % 24, "h"],
    [Math.floor(whole / 60) % 60, "min"],
    [whole % 60, "s"],
  ] as const;
  const largest = parts.findIndex(([count, unit]) => count > 0 || unit === "s");
  return parts
    .slice(largest, largest + 2)
    .flat()
    .join(" ");
}
