import { memo, type ReactElement } from "react";
import { cutShort } from "@/engine";
import { momentsAt, type PreparedMatch, sceneAt } from "./prepared-match";

const LONGEST_FLAW = 500;

interface Props {
  match: PreparedMatch;
  turn: number;
  perspective: number | null;
  isPlaying: boolean;
  isEmbedded: boolean;
}

/** The turn in words. It is read out only when paused, since no voice could keep up otherwise. */
export const Caption = memo(function Caption(props: Props): ReactElement {
  const { match, turn, perspective, isPlaying, isEmbedded } = props;
  const { record } = match.replay;
  const happenings = momentsAt(match, turn).map(({ seat, text }) =>
    seat === null || /[.!?]$/.test(text) ? text : `${text}.`,
  );
  // A pack's words already stand with its board.
  const isShown = !isEmbedded && !record;
  return (
    <>
      <p
        aria-live={isPlaying ? "off" : "polite"}
        className={isShown ? "min-h-20 text-sm text-muted wrap-anywhere sm:min-h-10" : "sr-only"}
      >
        {[match.game.view.describe(sceneAt(match, turn, perspective)), ...happenings].join(" ")}
      </p>
      {record?.drawingFlaw && !isEmbedded && (
        <p className="text-sm text-muted wrap-anywhere">
          Part of the referee's drawing is left out: {cutShort(record.drawingFlaw, LONGEST_FLAW)}
        </p>
      )}
    </>
  );
});
