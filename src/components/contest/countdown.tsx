"use client";

import { type ReactElement, useEffect, useState } from "react";
import type { ContestView } from "@/api/types";
import { formatDuration } from "../format";

function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now;
}

function timeLeft({ startsAt, endsAt, phase }: ContestView, now: number): string {
  const secondsTo = (time: string): number => (Date.parse(time) - now) / 1000;
  if (phase === "over" || secondsTo(endsAt) <= 0) return "Ended";
  return phase === "upcoming" && secondsTo(startsAt) > 0
    ? `Starts in ${formatDuration(secondsTo(startsAt))}`
    : `Ends in ${formatDuration(secondsTo(endsAt))}`;
}

export function Countdown({ contest }: { contest: ContestView }): ReactElement {
  return (
    // A moment passes between the server's rendering and the browser's.
    <span role="timer" suppressHydrationWarning className="whitespace-nowrap tabular-nums">
      {timeLeft(contest, useNow())}
    </span>
  );
}
