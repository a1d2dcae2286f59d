import { useEffect, useEffectEvent, useState } from "react";
import { openReplay } from "@/engine";
import { GAMES } from "@/games";
import { replayUrl } from "../addresses";
import { type Loading, loaded } from "./loading";
import type { MatchNotes } from "./prepared-match";

async function fetchReplay(
  matchId: number,
  signal: AbortSignal,
  notes?: MatchNotes,
): Promise<Loading> {
  const response = await fetch(replayUrl(matchId), { signal }).catch(() => {
    throw new Error("The server can't be reached.");
  });
  if (response.status === 404) throw new Error("This match has no replay.");
  if (!response.ok) throw new Error(`The server answered with status ${response.status}.`);
  const replay = await response.json().catch(() => {
    throw new Error("The download was cut short.");
  });
  // The server has held it to the schema, so the home page need not load zod.
  return loaded(openReplay(replay, GAMES), notes);
}

/** Loads a match's replay. Give the component a `key`, so that another match starts afresh. */
export function usePreparedMatch(matchId: number, notes?: MatchNotes): Loading {
  const [loading, setLoading] = useState<Loading>({ status: "loading" });
  const isWanted = loading.status === "loading";
  const load = useEffectEvent((id: number, signal: AbortSignal) => fetchReplay(id, signal, notes));

  useEffect(() => {
    if (!isWanted) return;
    const controller = new AbortController();
    const retry = (): void => setLoading({ status: "loading" });
    load(matchId, controller.signal).then(setLoading, ({ message }: Error) => {
      if (!controller.signal.aborted) setLoading({ status: "failed", message, retry });
    });
    return () => controller.abort();
  }, [matchId, isWanted]);

  return loading;
}
