import { useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";

interface Listeners<View> {
  onData(view: View): void;
  onConnectionStateChange(state: { error: unknown }): void;
  onError(): void;
}

/** One of the API's `watch` procedures. */
interface Watch<View> {
  subscribe(input: { id: number }, listeners: Listeners<View>): { unsubscribe(): void };
}

function watchVisibility(onChange: () => void): () => void {
  document.addEventListener("visibilitychange", onChange);
  return () => document.removeEventListener("visibilitychange", onChange);
}

/** Follows something on the server, unless its id is null. */
export function useLive<View>(
  watch: Watch<View>,
  id: number | null,
  onData: (view: View) => void,
): { isCutOff: boolean } {
  const [isCutOff, setIsCutOff] = useState(false);
  // A browser allows six connections to a server, so tabs in the background must not hold one each.
  const isVisible = useSyncExternalStore(
    watchVisibility,
    () => !document.hidden,
    () => true,
  );
  const receive = useEffectEvent(onData);
  const subscribe = useEffectEvent((watched: number) =>
    watch.subscribe(
      { id: watched },
      {
        onData: (view) => receive(view),
        onConnectionStateChange: ({ error }) => setIsCutOff(Boolean(error)),
        onError: () => setIsCutOff(true),
      },
    ),
  );

  useEffect(() => {
    if (!isVisible || id === null) return;
    const subscription = subscribe(id);
    return () => subscription.unsubscribe();
  }, [id, isVisible]);

  return { isCutOff: isCutOff && id !== null };
}
