import { useEffect, useEffectEvent } from "react";
import type { Errand } from "./errand";

const PARAMETERS = ["again", "replacing", "version"];

/** Runs an errand once. It then leaves the address, or a reload would undo the work done since. */
export function useErrand(errand: Errand, run: (errand: Errand) => void): void {
  const runOnce = useEffectEvent((given: Errand) => {
    const url = new URL(location.href);
    if (!PARAMETERS.some((name) => url.searchParams.has(name))) return;
    for (const name of PARAMETERS) url.searchParams.delete(name);
    history.replaceState(null, "", url);
    run(given);
  });
  // Next starts to follow `replaceState` in an effect of its own, which comes after this one.
  useEffect(() => queueMicrotask(() => runOnce(errand)), [errand]);
}
