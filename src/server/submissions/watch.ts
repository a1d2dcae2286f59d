import { setTimeout } from "node:timers/promises";
import type { Context } from "../context";

/** Results can come dozens a second. A page needs far fewer updates than that. */
const SHORTEST_GAP_MS = 250;

/** Yields at once, and then whenever the submission has changed since it last did. */
export async function* changesOf(
  { events }: Context,
  submissionId: number,
  signal?: AbortSignal,
): AsyncGenerator<void> {
  let wake = (): void => {};
  const onChange = (id: number): void => {
    if (id === submissionId) wake();
  };
  const onAbort = (): void => wake();
  events.on("submission", onChange);
  signal?.addEventListener("abort", onAbort);
  try {
    while (!signal?.aborted) {
      const changed = new Promise<void>((resolve) => {
        wake = resolve;
      });
      yield;
      await Promise.all([changed, setTimeout(SHORTEST_GAP_MS)]);
    }
  } finally {
    events.off("submission", onChange);
    signal?.removeEventListener("abort", onAbort);
  }
}
