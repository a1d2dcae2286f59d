const DAY_MS = 24 * 60 * 60 * 1000;

export function daysAgo(days: number): Date {
  return new Date(Date.now() - days * DAY_MS);
}

export function inDays(days: number): Date {
  return daysAgo(-days);
}

/** "08:54 UTC on 26 December 2026", for a message. The server can't know its reader's zone. */
export function describeTime(time: Date): string {
  const clock = time.toLocaleTimeString("en-GB", { timeZone: "UTC", timeStyle: "short" });
  const day = time.toLocaleDateString("en-GB", { timeZone: "UTC", dateStyle: "long" });
  return `${clock} UTC on ${day}`;
}
