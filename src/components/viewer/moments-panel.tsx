import { memo, type ReactElement } from "react";
import { SeatMark } from "../ui/seat-mark";
import type { Moment } from "./screening";
import type { Send } from "./use-playback";

interface Props {
  moments: readonly Moment[];
  send: Send;
}

export const MomentsPanel = memo(function MomentsPanel({
  moments,
  send,
}: Props): ReactElement | null {
  if (moments.length === 0) return null;
  return (
    <section className="panel space-y-2 p-4">
      <h2 className="eyebrow">Events</h2>
      <ol className="-mx-2 grid max-h-52 overflow-y-auto p-1 sm:grid-cols-2 sm:gap-x-4">
        {[...moments.entries()].map(([order, { turn, seat, text }]) => (
          <li key={order}>
            <button
              type="button"
              onClick={() => send({ kind: "show", turn })}
              className="flex w-full items-center gap-2 rounded-lg p-1 text-left text-sm wrap-anywhere hover:bg-well"
            >
              <span className="w-9 shrink-0 text-right font-mono text-xs text-muted">{turn}</span>
              {seat !== null && <SeatMark seat={seat} size={12} />}
              {text}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
});
