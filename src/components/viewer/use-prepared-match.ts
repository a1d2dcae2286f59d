import { useEffect, useEffectEvent, useState } from "react";
import { ProxyAnswer } from "@/api/proxy-answer";
import type { Replay } from "@/engine";
import { replayUrl } from "../addresses";
import { type Loading, loadMatch } from "./loading";
import type { MatchNotes } from "./prepared-match";

async function fetchReplay(matchId: number, signal: AbortSignal): Promise<Replay> {
  const response = await fetch(replayUrl(matchId), { signal }).catch(() => {
    throw new Error("The server can't be reached.");
  });
  if (response.status === 404) throw new Error("This match has no replay.");
  if (!response.ok) throw new ProxyAnswer(response.status);
  // The server has held it to the schema, so the home page need not load zod.
  return response.json().catch(() => {
    throw new Error("The download was cut short.");
  });
}

/**
 * Readies a replay, or that of the match with this id. Give the component a `key`, so that another
 * match starts afresh.
 */
export function usePreparedMatch(source: number | Replay, notes?: MatchNotes): Loading {
  const [loading, setLoading] = useState<Loading>({ status: "loading" });
  const isWanted = loading.status === "loading";
  const load = useEffectEvent(async (from: number | Replay, signal: AbortSignal) =>
    loadMatch(typeof from === "number" ? await fetchReplay(from, signal) : from, notes),
  );

  useEffect(() => {
    if (!isWanted) return;
    const controller = new AbortController();
    const retry = (): void => setLoading({ status: "loading" });
    load(source, controller.signal).then(setLoading, ({ message }: Error) => {
      if (!controller.signal.aborted) setLoading({ status: "failed", message, retry });
    });
    return () => controller.abort();
  }, [source, isWanted]);

  return loading;
}
