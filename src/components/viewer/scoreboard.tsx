import { memo, type ReactElement } from "react";
import { answerMsAt, at, scoreUnitOf, seatStyle } from "@/engine";
import { formatMs } from "../format";
import { classes } from "../ui/classes";
import { SeatMark } from "../ui/seat-mark";
import { isCrowded, isOutAt, type PreparedMatch, scoreAt } from "./prepared-match";
import { formatBriefScore, formatScore } from "./scores";

interface Props {
  match: PreparedMatch;
  turn: number;
  /** The seat to single out. The others' names and scores fade. */
  perspective: number | null;
}

type SeatProps = Omit<Props, "perspective"> & { seat: number; isFaded: boolean };

/** Its height is the same for any number of seats, as the board's own is worked out from it. */
export const Scoreboard = memo(function Scoreboard({ perspective, ...props }: Props): ReactElement {
  const { names } = props.match;
  const Seat = isCrowded(props.match) ? SeatInCrowd : FacingSeat;
  const layout = isCrowded(props.match)
    ? `grid content-center gap-x-3 @xl:gap-x-7 ${gridFor(names.length)}`
    : "flex items-center gap-6 sm:gap-10";
  return (
    <div className="@container shrink-0">
      <ul aria-label="Scores" className={classes("h-16 px-3 sm:px-5", layout)}>
        {[...names.keys()].map((seat) => (
          <Seat
            key={seat}
            {...props}
            seat={seat}
            isFaded={perspective !== null && perspective !== seat}
          />
        ))}
      </ul>
    </div>
  );
});

function gridFor(seats: number): string {
  if (seats === 3) return "grid-cols-2 @xl:grid-cols-3 @xl:text-lg";
  if (seats === 4) return "grid-cols-2 @2xl:grid-cols-4 @2xl:text-lg";
  if (seats <= 6) return "grid-cols-2 text-xs @md:grid-cols-3 @md:text-base";
  return "grid-cols-3 text-xs @xl:grid-cols-4 @xl:text-base";
}

function FacingSeat({ match, turn, seat, isFaded }: SeatProps): ReactElement {
  const ms = answerMsAt(match.replay, turn, seat);
  const score = scoreAt(match, turn, seat);
  return (
    <li className="flex min-w-0 flex-1 items-center gap-2 even:flex-row-reverse even:text-right sm:gap-3">
      <SeatMark seat={seat} size={20} />
      <div className="min-w-0 grow">
        <p
          className={classes(
            "truncate leading-tight font-bold sm:text-lg",
            isFaded && "text-muted",
          )}
        >
          {match.names[seat]}
        </p>
        <p className="truncate font-mono text-xs text-muted">
          {ms === null ? "– ms" : formatMs(ms)}
        </p>
      </div>
      {score !== null && (
        <p className="text-center">
          <span
            className="block text-2xl leading-none font-extrabold text-muted tabular-nums sm:text-4xl"
            style={isFaded ? undefined : { color: seatStyle(seat).colour }}
          >
            {formatBriefScore(score)}
          </span>
          <span className="block text-xs leading-none text-muted">
            {scoreUnitOf(match.game.view, score)}
          </span>
        </p>
      )}
    </li>
  );
}

function SeatInCrowd({ match, turn, seat, isFaded }: SeatProps): ReactElement {
  const name = at(match.names, seat);
  const score = scoreAt(match, turn, seat);
  const isOut = isOutAt(match, turn, seat);
  return (
    <li className="flex min-w-0 items-center gap-[0.4em] leading-normal">
      <SeatMark seat={seat} />
      <span
        title={name}
        className={classes(
          "truncate font-bold",
          (isFaded || isOut) && "text-muted",
          isOut && "line-through",
        )}
      >
        {name}
      </span>
      {isOut && <span className="sr-only">(out)</span>}
      {score !== null && (
        <span
          title={`${formatScore(score)} ${scoreUnitOf(match.game.view, score)}`}
          className="shrink-0 text-[1.25em] leading-none font-extrabold text-muted tabular-nums"
          style={isFaded ? undefined : { color: seatStyle(seat).colour }}
        >
          {formatBriefScore(score)}
        </span>
      )}
    </li>
  );
}
