import { setTimeout as sleep } from "node:timers/promises";

/** How often the server and the workers tell Redis that they are alive, and look at each other. */
export const BEAT_MS = 1000;

/** Whoever has been silent for this long is taken for dead, and their jobs go to others. */
export const LEASE_MS = 10_000;

/** How long one that is leaving tries to tell Redis so. Without that, its lease runs out. */
const FAREWELL_MS = 2000;

/**
 * Does something at every beat, never twice at once. Gives the function that stops this, and that
 * waits for a beat which has begun.
 */
export function everyBeat(
  act: () => Promise<void>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const stop = new AbortController();
  const beating = (async () => {
    while (!stop.signal.aborted) {
      await act().catch((error: unknown) => stop.signal.aborted || onError(error));
      await sleep(BEAT_MS, undefined, { signal: stop.signal }).catch(() => {});
    }
  })();
  return () => {
    stop.abort();
    return beating;
  };
}

/** Waits for work that needs Redis, which may be away for good. It may fail or be left unfinished. */
export async function tryBriefly(work: Promise<unknown>): Promise<void> {
  await Promise.race([work.catch(() => {}), sleep(FAREWELL_MS, undefined, { ref: false })]);
}
