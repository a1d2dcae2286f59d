import { setTimeout as sleep } from "node:timers/promises";
import type { Context, Topic } from "../context";

/** Results can come dozens a second. A page needs far fewer updates than that. */
const SHORTEST_GAP_MS = 250;
/** A rank or a place in the queue moves with other bots' matches, of which no event tells. */
const LONGEST_GAP_MS = 4000;

/** Yields at once, and then whenever the topic may have changed since it last did. */
export async function* changesOf(
  { events }: Context,
  topic: Topic,
  signal?: AbortSignal,
): AsyncGenerator<void> {
  let wake = (): void => {};
  const onChange = (changed: Topic): void => {
    if (changed === topic) wake();
  };
  const onOther = (): void => wake();
  const timer = setInterval(onOther, LONGEST_GAP_MS);
  events.on("changed", onChange);
  signal?.addEventListener("abort", onOther);
  try {
    while (!signal?.aborted) {
      const changed = new Promise<void>((resolve) => {
        wake = resolve;
      });
      yield;
      await Promise.all([changed, sleep(SHORTEST_GAP_MS)]);
    }
  } finally {
    clearInterval(timer);
    events.off("changed", onChange);
    signal?.removeEventListener("abort", onOther);
  }
}
