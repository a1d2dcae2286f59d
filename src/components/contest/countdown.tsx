"use client";

import type { ReactElement } from "react";
import type { ContestView } from "@/api/types";
import { formatDuration } from "../format";
import { useServerClock } from "./use-server-clock";

function timeLeft({ startsAt, endsAt, phase }: ContestView, now: number): string {
  const secondsTo = (time: string): number => (Date.parse(time) - now) / 1000;
  if (phase === "over" || secondsTo(endsAt) <= 0) return "Ended";
  return phase === "upcoming" && secondsTo(startsAt) > 0
    ? `Starts in ${formatDuration(secondsTo(startsAt))}`
    : `Ends in ${formatDuration(secondsTo(endsAt))}`;
}

export function Countdown({ contest }: { contest: ContestView }): ReactElement {
  const text = useServerClock((now) => timeLeft(contest, now));
  return (
    <span role="timer" className="whitespace-nowrap tabular-nums">
      {/* Hydration leaves the server's text, and React never corrects it, so the element is replaced. */}
      {text ?? <span suppressHydrationWarning>{timeLeft(contest, Date.now())}</span>}
    </span>
  );
}
