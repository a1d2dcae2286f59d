import { useSyncExternalStore } from "react";

const TICK_MS = 1000;
const ASK_EVERY_MS = 60_000;

/** How far the server's clock is ahead of the browser's, once it has been asked. */
let leadMs: number | null = null;
let askedAt = Number.NEGATIVE_INFINITY;

async function measureLead(): Promise<void> {
  // The browser's clock may also have been set back.
  if (document.hidden || Math.abs(Date.now() - askedAt) < ASK_EVERY_MS) return;
  askedAt = Date.now();
  const serverNow: unknown = await fetch("/api/time")
    .then((response) => response.json())
    .catch(() => null);
  leadMs = typeof serverNow === "number" ? serverNow - Date.now() : (leadMs ?? 0);
}

function watchClock(onTick: () => void): () => void {
  function tick(): void {
    onTick();
    void measureLead().then(onTick);
  }
  tick();
  const timer = setInterval(tick, TICK_MS);
  return () => clearInterval(timer);
}

/** What `read` makes of the server's time, as that passes. Null until the server has been asked. */
export function useServerClock<Reading extends string | boolean>(
  read: (now: number) => Reading,
): Reading | null {
  return useSyncExternalStore(
    watchClock,
    () => (leadMs === null ? null : read(Date.now() + leadMs)),
    () => null,
  );
}
