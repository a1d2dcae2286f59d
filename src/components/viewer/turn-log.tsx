import { memo, type ReactElement } from "react";
import { maxBy } from "@/engine";
import { SeatMark } from "../ui/seat-mark";
import { momentsAt, type PreparedMatch, sceneAt } from "./prepared-match";

const LINE_REM = 1.25;
const PADDING_REM = 1;
/** About what fits on a line of a small window. */
const LINE_LENGTH = 70;
const FEWEST_LINES = 2;
/** Each line is taken from the picture's height. A longer log scrolls. */
const MOST_LINES = 3;

interface Props {
  match: PreparedMatch;
  turn: number;
}

export function logAt(match: PreparedMatch, turn: number): string {
  return match.game.view.describe(sceneAt(match, turn, null)).trimEnd();
}

/** What a pack's referee said of one turn. */
export function TurnLog({ match, turn }: Props): ReactElement {
  const log = logAt(match, turn);
  return (
    <>
      {log && <p className="font-mono whitespace-pre-wrap wrap-anywhere">{log}</p>}
      {[...momentsAt(match, turn).entries()].map(([order, { seat, text }]) => (
        <p key={order} className="flex items-center gap-2 font-bold wrap-anywhere">
          {seat !== null && <SeatMark seat={seat} size={12} />}
          {text}
        </p>
      ))}
    </>
  );
}

/** The height for a match's `LogStrip`, by its wordiest turn. With nothing to tell, it has none. */
export function logStripHeight({ replay }: PreparedMatch): string | undefined {
  const lineCounts = (replay.record?.steps ?? []).map(({ log = "", events = [] }) => {
    const lines = log.trimEnd().split("\n", MOST_LINES).length;
    return events.length + (log ? Math.max(lines, Math.ceil(log.length / LINE_LENGTH)) : 0);
  });
  const most = maxBy(lineCounts, (count) => count);
  if (!most) return undefined;
  return `${Math.min(Math.max(most, FEWEST_LINES), MOST_LINES) * LINE_REM + PADDING_REM}rem`;
}

/** Stands under a picture, and keeps the height in `--log` from turn to turn. */
export const LogStrip = memo(function LogStrip(props: Props): ReactElement {
  return (
    <section
      aria-label="The referee's log"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className="h-(--log) shrink-0 overflow-y-auto border-t-2 bg-well px-3 py-1.5 text-[0.8125rem]/5 -outline-offset-3 sm:px-5"
    >
      <TurnLog {...props} />
    </section>
  );
});
