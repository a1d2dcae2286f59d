import { usePathname } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import { client } from "@/api/client";
import type { ContestView, LadderOverview } from "@/api/types";
import { useServerClock } from "./use-server-clock";

const REFRESH_MS = { standing: 60_000, contest: 10_000, phaseDue: 2000 };

function isNextPhaseDue(contest: ContestView | null, now: number): boolean {
  if (!contest || contest.phase === "over") return false;
  return now >= Date.parse(contest.phase === "upcoming" ? contest.startsAt : contest.endsAt);
}

/**
 * Keeps a ladder up to date: a player may sit in the editor for hours, while a contest starts or
 * ends, its deadline moves, its board freezes or something is announced. The phase is always the
 * server's word. The clock only says when to ask, so a wrong one can't shut a player out.
 */
export function useCurrentLadder(initial: LadderOverview): LadderOverview {
  const [fresh, setFresh] = useState<{ replaces: LadderOverview; ladder: LadderOverview }>();
  const current = fresh?.replaces === initial ? fresh.ladder : initial;
  const isDue = useServerClock((now) => isNextPhaseDue(current.contest, now));
  const usualMs = current.contest ? REFRESH_MS.contest : REFRESH_MS.standing;
  const waitMs = isDue ? REFRESH_MS.phaseDue : usualMs;
  // A change of tab is a reason to look again. The first has only just come from the server.
  const path = usePathname();
  const isFirstTab = useRef(true);

  useEffect(() => {
    function look(): void {
      if (document.hidden) return;
      client.contests.get.query({ ladder: initial.ladder }).then(
        (ladder) => setFresh({ replaces: initial, ladder }),
        // If the server can't be reached, what is on show stays until the next look.
        () => {},
      );
    }
    if (!isFirstTab.current) look();
    isFirstTab.current = false;
    const timer = setInterval(look, waitMs);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, [initial, path, waitMs]);

  return current;
}
