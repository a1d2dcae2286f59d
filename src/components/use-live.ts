import { useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import { isRefused } from "./use-request";
import { CUT_OFF } from "./wording";

interface Listeners<View> {
  onData(view: View): void;
  onConnectionStateChange(state: { error: unknown }): void;
  onError(error: unknown): void;
}

/** One of the API's `watch` procedures. */
interface Watch<View> {
  subscribe(input: { id: number }, listeners: Listeners<View>): { unsubscribe(): void };
}

export interface Interruption {
  /** A refusal ends the following. After anything else, it goes on by itself. */
  isRefusal: boolean;
  message: string;
}

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 10_000;

/** Every open page loses the server at the same moment. Chance keeps them from returning at one. */
function waitMs(misses: number): number {
  return Math.min(FIRST_WAIT_MS * 2 ** misses, LONGEST_WAIT_MS) * (0.5 + Math.random());
}

function toInterruption(error: unknown): Interruption {
  if (!isRefused(error)) return { isRefusal: false, message: CUT_OFF };
  const isSignedOut = error.data?.code === "UNAUTHORIZED";
  const cause = isSignedOut ? "You are signed out. Sign in from another tab." : error.message;
  return { isRefusal: true, message: `This page has stopped updating. ${cause}` };
}

/**
 * Gives a function that stops it. A browser's own reconnecting is of no use here, since it ends for
 * good at a proxy's first 502. Each stream starts with the whole view, so a new one catches up.
 */
function follow<View>(
  watch: Watch<View>,
  id: number,
  onData: (view: View) => void,
  onInterruption: (interruption: Interruption) => void,
): () => void {
  let stop = (): void => {};
  let misses = 0;

  function connect(): void {
    const subscription = watch.subscribe(
      { id },
      {
        onData(view) {
          misses = 0;
          onData(view);
        },
        onConnectionStateChange: ({ error }) => error && interrupt(error),
        onError: interrupt,
      },
    );
    stop = () => subscription.unsubscribe();
  }

  function interrupt(error: unknown): void {
    stop();
    const interruption = toInterruption(error);
    onInterruption(interruption);
    if (interruption.isRefusal) return;
    const timer = setTimeout(connect, waitMs(misses++));
    stop = () => clearTimeout(timer);
  }

  connect();
  return () => stop();
}

function watchVisibility(onChange: () => void): () => void {
  document.addEventListener("visibilitychange", onChange);
  return () => document.removeEventListener("visibilitychange", onChange);
}

/** Follows something on the server, unless its id is null. Gives what has interrupted that. */
export function useLive<View>(
  watch: Watch<View>,
  id: number | null,
  onData: (view: View) => void,
): Interruption | null {
  const [interruption, setInterruption] = useState<Interruption | null>(null);
  // A browser allows six connections to a server, so tabs in the background must not hold one each.
  const isVisible = useSyncExternalStore(
    watchVisibility,
    () => !document.hidden,
    () => true,
  );
  const receive = useEffectEvent((view: View) => {
    setInterruption(null);
    onData(view);
  });
  const start = useEffectEvent((watched: number) =>
    follow(watch, watched, (view) => receive(view), setInterruption),
  );

  useEffect(() => {
    if (isVisible && id !== null) return start(id);
  }, [id, isVisible]);

  return id === null ? null : interruption;
}
