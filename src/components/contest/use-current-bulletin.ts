import { useEffect, useEffectEvent, useState } from "react";
import { client } from "@/api/client";
import type { Bulletin } from "@/api/types";

const REFRESH_MS = 5000;

/** Requests to a server that has stalled must not pile up, and take all of the connections. */
const PATIENCE_MS = 2 * REFRESH_MS;

/**
 * Keeps a contest's bulletin up to date, by asking while the page is on show. A stream would hold
 * one of the six connections that a browser allows to a server, and some pages hold one already.
 */
export function useCurrentBulletin(ladder: string, initial: Bulletin): Bulletin {
  const [fresh, setFresh] = useState<{ replaces: Bulletin; bulletin: Bulletin }>();

  const look = useEffectEvent(() => {
    if (document.hidden) return;
    const signal = AbortSignal.timeout(PATIENCE_MS);
    client.announcements.bulletin.query({ ladder }, { signal }).then(
      (bulletin) => setFresh({ replaces: initial, bulletin }),
      // If the server can't be reached, what is on show stays until the next look.
      () => {},
    );
  });
  useEffect(() => {
    const lookNow = (): void => look();
    const timer = setInterval(lookNow, REFRESH_MS);
    document.addEventListener("visibilitychange", lookNow);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", lookNow);
    };
  }, []);

  return fresh?.replaces === initial ? fresh.bulletin : initial;
}
