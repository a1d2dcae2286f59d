import { memo, type ReactElement } from "react";
import { at, scoreUnitOf, seatStyle } from "@/engine";
import { formatMs, formatNumber } from "../format";
import { classes } from "../ui/classes";
import { SeatMark } from "../ui/seat-mark";
import type { PreparedMatch } from "./prepared-match";

interface Props {
  match: PreparedMatch;
  turn: number;
  /** The seat to single out. The other's mark and score fade. */
  perspective: number | null;
}

export const Scoreboard = memo(function Scoreboard({
  match,
  turn,
  perspective,
}: Props): ReactElement {
  const { names, frames, replay, game } = match;
  return (
    <ul aria-label="Scores" className="flex h-16 items-center gap-6 px-3 sm:gap-10 sm:px-5">
      {[...names.entries()].map(([seat, name]) => {
        const reply = replay.turns[turn - 1]?.[seat];
        const score = at(at(frames, turn).scores, seat);
        const isFaded = perspective !== null && perspective !== seat;
        return (
          <li
            key={seat}
            className="flex min-w-0 flex-1 items-center gap-2 even:flex-row-reverse even:text-right sm:gap-3"
          >
            <SeatMark seat={seat} size={20} />
            <div className="min-w-0 grow">
              <p
                className={classes(
                  "truncate leading-tight font-bold sm:text-lg",
                  isFaded && "text-muted",
                )}
              >
                {name}
              </p>
              <p className="truncate font-mono text-xs text-muted">
                {reply ? formatMs(reply.ms) : "– ms"}
              </p>
            </div>
            <p className="text-center">
              <span
                className="block text-2xl leading-none font-extrabold text-muted tabular-nums sm:text-4xl"
                style={isFaded ? undefined : { color: seatStyle(seat).colour }}
              >
                {formatNumber(score)}
              </span>
              <span className="block text-xs leading-none text-muted">
                {scoreUnitOf(game.view, score)}
              </span>
            </p>
          </li>
        );
      })}
    </ul>
  );
});
