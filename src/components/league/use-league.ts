import { useEffect, useState } from "react";
import type { LeaguePage } from "@/cli/league/report-shape";

const SHORTEST_PAUSE_MS = 2000;
/** The command answers between matches, so the page takes at most a tenth of its time. */
const PAUSE_PER_ANSWER = 10;

interface Seen {
  league?: LeaguePage;
  problem?: string;
}

async function fetchLeague(): Promise<Seen> {
  try {
    const response = await fetch(`/league.json${location.search}`);
    return response.ok ? { league: await response.json() } : { problem: await response.text() };
  } catch {
    return { problem: "The command that served this page has ended. Run it again with --open." };
  }
}

/** The league as the address asks for it, kept up to date. The last answer outlasts a problem. */
export function useLeague(): Seen {
  const [seen, setSeen] = useState<Seen>({});
  useEffect(() => {
    let timer: number | undefined;
    async function refresh(): Promise<void> {
      const startedAt = performance.now();
      const { league, problem } = await fetchLeague();
      setSeen((earlier) => {
        // An equal answer would draw the chart anew under the pointer.
        const isNews = league && JSON.stringify(league) !== JSON.stringify(earlier.league);
        return { league: isNews ? league : earlier.league, problem };
      });
      const pause = PAUSE_PER_ANSWER * (performance.now() - startedAt);
      timer = window.setTimeout(refresh, Math.max(SHORTEST_PAUSE_MS, pause));
    }
    void refresh();
    return () => clearTimeout(timer);
  }, []);
  return seen;
}
