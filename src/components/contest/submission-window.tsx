"use client";

import { createContext, type ReactElement, type ReactNode, use } from "react";
import type { ContestView } from "@/api/types";
import { LocalTime } from "../ui/local-time";
import { Notice } from "../ui/notice";

/** The contest that a page is about, from `useCurrentLadder`. A standing ladder has none. */
export const CurrentContest = createContext<ContestView | null>(null);

/** Shows an offer to submit only while the ladder accepts bots. */
export function IfOpen({ children }: { children: ReactNode }): ReactNode {
  const contest = use(CurrentContest);
  return !contest || contest.phase === "running" ? children : null;
}

/** Says why there is no such offer. */
export function ClosedNotice(): ReactElement | null {
  const contest = use(CurrentContest);
  if (!contest || contest.phase === "running") return null;
  return (
    <Notice tone="info">
      <p role="status">
        {contest.phase === "upcoming" ? (
          <>
            This contest opens on <LocalTime time={contest.startsAt} />. Bots are accepted from
            then.
          </>
        ) : (
          <>
            This contest closed on <LocalTime time={contest.endsAt} />. No more bots are accepted.
          </>
        )}
      </p>
    </Notice>
  );
}
