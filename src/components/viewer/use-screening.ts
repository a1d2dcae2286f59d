import { useEffect, useState } from "react";
import { replayUrl } from "../addresses";
import { prepareScreening, type Screening } from "./screening";

export type Loading =
  | { status: "loading" }
  | { status: "failed"; message: string; retry?(): void }
  | { status: "ready"; screening: Screening };

async function fetchScreening(matchId: number, signal: AbortSignal): Promise<Screening> {
  const response = await fetch(replayUrl(matchId), { signal }).catch(() => {
    throw new Error("The server can't be reached.");
  });
  if (response.status === 404) throw new Error("This match has no replay.");
  if (!response.ok) throw new Error(`The server answered with status ${response.status}.`);
  return prepareScreening(await response.json());
}

/** Loads a match's replay. Give the component a `key`, so that another match starts afresh. */
export function useScreening(matchId: number): Loading {
  const [loading, setLoading] = useState<Loading>({ status: "loading" });
  const isWanted = loading.status === "loading";

  useEffect(() => {
    if (!isWanted) return;
    const controller = new AbortController();
    const retry = (): void => setLoading({ status: "loading" });
    fetchScreening(matchId, controller.signal).then(
      (screening) => setLoading({ status: "ready", screening }),
      ({ message }: Error) => {
        if (!controller.signal.aborted) setLoading({ status: "failed", message, retry });
      },
    );
    return () => controller.abort();
  }, [matchId, isWanted]);

  return loading;
}
