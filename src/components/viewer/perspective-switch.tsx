import type { ReactElement } from "react";
import { SeatMark } from "../ui/seat-mark";

interface Props {
  names: readonly string[];
  perspective: number | null;
  onChange(perspective: number | null): void;
}

export function PerspectiveSwitch({ names, perspective, onChange }: Props): ReactElement {
  return (
    <fieldset className="flex min-w-0 flex-wrap items-center gap-1.5 border-t-2 px-4 py-2">
      <legend className="eyebrow float-left mr-1.5">Seen by</legend>
      {[null, ...names.keys()].map((seat) => (
        <button
          key={seat}
          type="button"
          aria-pressed={perspective === seat}
          onClick={() => onChange(seat)}
          className="chip min-h-8"
        >
          {seat !== null && <SeatMark seat={seat} />}
          <span className="max-w-32 truncate">{seat === null ? "Spectator" : names[seat]}</span>
        </button>
      ))}
    </fieldset>
  );
}
