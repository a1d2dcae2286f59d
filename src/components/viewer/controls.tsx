import {
  ChevronsLeft,
  ChevronsRight,
  Keyboard,
  type LucideIcon,
  Maximize,
  Pause,
  Play,
  StepBack,
  StepForward,
  ZoomIn,
  ZoomOut,
} from "lucide-react";
import { memo, type ReactElement } from "react";
import { formatNumber } from "../format";
import { classes } from "../ui/classes";
import type { Action } from "./keys";
import { type MatchOutline, speedsFor } from "./playback";

interface Props {
  outline: MatchOutline;
  turn: number;
  isPlaying: boolean;
  speed: number;
  /** Null for a board that can't be zoomed. */
  isZoomed: boolean | null;
  perform(action: Action): void;
}

export const Controls = memo(function Controls({
  outline,
  turn,
  isPlaying,
  speed,
  isZoomed,
  perform,
}: Props): ReactElement {
  const control = (
    label: string,
    Icon: LucideIcon,
    action: Action,
    className?: string,
  ): ReactElement => (
    <button
      type="button"
      aria-label={label}
      title={label}
      onClick={() => perform(action)}
      className={classes("icon-button", className)}
    >
      <Icon size={19} />
    </button>
  );
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-3 gap-y-1">
      <div className="flex items-center gap-1">
        {control("Previous event", ChevronsLeft, { kind: "event", direction: -1 })}
        {control("Previous turn", StepBack, { kind: "step", by: -1 })}
        <PlayButton isPlaying={isPlaying} onClick={() => perform({ kind: "toggle" })} />
        {control("Next turn", StepForward, { kind: "step", by: 1 })}
        {control("Next event", ChevronsRight, { kind: "event", direction: 1 })}
      </div>
      <div className="flex grow basis-60 items-center gap-1">
        <p className="grow pl-2 font-mono text-sm whitespace-nowrap text-muted">
          Turn <span className="font-bold text-ink">{formatNumber(turn)}</span> /{" "}
          {formatNumber(outline.lastTurn)}
        </p>
        <select
          aria-label="Speed"
          value={speed}
          onChange={(event) => perform({ kind: "speed", speed: Number(event.target.value) })}
          className="field-sizing-content h-9 rounded-lg bg-card px-2 font-mono text-sm hover:bg-line"
        >
          {speedsFor(outline).map((choice) => (
            <option key={choice} value={choice}>
              {choice}×
            </option>
          ))}
        </select>
        {isZoomed && control("Zoom out", ZoomOut, { kind: "zoom" })}
        {isZoomed === false && control("Zoom in", ZoomIn, { kind: "zoom" }, "@3xl:hidden")}
        {control("Keys", Keyboard, { kind: "help" }, "pointer-coarse:hidden @max-sm:hidden")}
        {document.fullscreenEnabled && control("Full screen", Maximize, { kind: "full-screen" })}
      </div>
    </div>
  );
});

export function PlayButton({
  isPlaying,
  onClick,
}: {
  isPlaying: boolean;
  onClick(): void;
}): ReactElement {
  const Icon = isPlaying ? Pause : Play;
  return (
    <button
      type="button"
      aria-label={isPlaying ? "Pause" : "Play"}
      onClick={onClick}
      className="button button-primary mx-1 w-12 px-0"
    >
      <Icon size={19} fill="currentColor" />
    </button>
  );
}
