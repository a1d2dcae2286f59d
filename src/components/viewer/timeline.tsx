import { memo, type ReactElement } from "react";
import { SeatMark } from "../ui/seat-mark";
import type { PreparedMatch } from "./prepared-match";
import type { Send } from "./use-playback";

/** Marks closer than this share of the bar would only hide each other. */
const MARK_SLOTS = 100;

interface Props {
  match: PreparedMatch;
  turn: number;
  send: Send;
}

export function Timeline({ match, turn, send }: Props): ReactElement {
  const { lastTurn } = match.outline;
  return (
    <div className="relative">
      <Marks match={match} send={send} />
      <div className="absolute inset-x-2 bottom-2 h-2 overflow-hidden rounded-full bg-edge">
        <div className="h-full bg-sun" style={{ width: `${(turn / lastTurn) * 100}%` }} />
      </div>
      <input
        type="range"
        aria-label="Turn"
        aria-valuetext={`Turn ${turn} of ${lastTurn}`}
        min={0}
        max={lastTurn}
        value={turn}
        onChange={(event) => send({ kind: "seek", turn: event.target.valueAsNumber })}
        className="scrubber relative block"
      />
    </div>
  );
}

/** For the pointer only: the keyboard has the event buttons, and the list beside the board. */
const Marks = memo(function Marks({ match, send }: Omit<Props, "turn">): ReactElement {
  const { moments, outline } = match;
  const slotOf = (turn: number): number => Math.round((turn / outline.lastTurn) * MARK_SLOTS);
  const marks = new Map(moments.map((moment) => [slotOf(moment.turn), moment]));
  return (
    <div aria-hidden="true" className="relative mx-2 h-3">
      {[...marks].map(([slot, { turn, seat, text }]) => (
        <span
          key={slot}
          title={`Turn ${turn}: ${text}`}
          onPointerUp={() => send({ kind: "show", turn })}
          style={{ left: `${(turn / outline.lastTurn) * 100}%` }}
          className="absolute top-0.5 -translate-x-1/2 cursor-pointer p-0.5 hover:scale-150"
        >
          {seat === null ? (
            <span className="block h-2.5 w-1 rounded-xs bg-ink" />
          ) : (
            <SeatMark seat={seat} size={10} />
          )}
        </span>
      ))}
    </div>
  );
});
