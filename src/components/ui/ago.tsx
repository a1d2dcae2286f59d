import type { ReactElement } from "react";
import { formatAge } from "../format";

export function Ago({ time }: { time: string }): ReactElement {
  return (
    // The server's clock and the browser's may be a minute apart.
    <time
      dateTime={time}
      title={new Date(time).toUTCString()}
      suppressHydrationWarning
      className="whitespace-nowrap"
    >
      {formatAge((Date.now() - Date.parse(time)) / 1000)}
    </time>
  );
}
