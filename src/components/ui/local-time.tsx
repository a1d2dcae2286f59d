"use client";

import { type ReactElement, useSyncExternalStore } from "react";
import { formatTime } from "../format";

const neverChanges = () => (): void => {};

/** The user's time zone. The server can't know it, so a page arrives in UTC. */
export function useTimeZone(): string {
  return useSyncExternalStore(
    neverChanges,
    () => Intl.DateTimeFormat().resolvedOptions().timeZone,
    () => "UTC",
  );
}

export function LocalTime({ time }: { time: string }): ReactElement {
  const zone = useTimeZone();
  return (
    // Node and the browser may punctuate a date differently.
    <time key={zone} dateTime={time} suppressHydrationWarning>
      {formatTime(time, zone)}
    </time>
  );
}

export function TimeZoneName(): ReactElement {
  return <>{useTimeZone().replaceAll("_", " ")}</>;
}
