import { memo, type ReactElement } from "react";
import { formatNumber } from "../format";
import { SeatMark } from "../ui/seat-mark";
import type { Moment } from "./prepared-match";
import type { Send } from "./use-playback";

/** A referee may mark more events than a page can hold. */
const MOST_LISTED = 5000;

interface Props {
  moments: readonly Moment[];
  send: Send;
}

export const MomentsPanel = memo(function MomentsPanel({ moments, send }: Props): ReactElement {
  if (moments.length === 0)
    return <p className="text-sm text-muted">Nothing stands out in this match.</p>;
  return (
    <ol
      aria-label="Events"
      className="-mx-2 grid max-h-52 overflow-y-auto p-1 @xl:grid-cols-2 @xl:gap-x-4"
    >
      {[...moments.slice(0, MOST_LISTED).entries()].map(([order, { turn, seat, text }]) => (
        <li key={order}>
          <button
            type="button"
            onClick={() => send({ kind: "show", turn })}
            className="flex w-full items-center gap-2 rounded-lg p-1 text-left text-sm wrap-anywhere hover:bg-well"
          >
            <span className="w-10 shrink-0 text-right font-mono text-xs text-muted">{turn}</span>
            {seat !== null && <SeatMark seat={seat} size={12} />}
            {text}
          </button>
        </li>
      ))}
      {moments.length > MOST_LISTED && (
        <li className="p-1 text-sm text-muted">
          And {formatNumber(moments.length - MOST_LISTED)} more.
        </li>
      )}
    </ol>
  );
});
