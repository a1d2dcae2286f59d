import type { ReactElement } from "react";
import { seatCorners, seatStyle } from "@/engine";

/** A seat's shape and colour, as the board draws them. */
export function SeatMark({ seat, size = 14 }: { seat: number; size?: number }): ReactElement {
  const { colour, shade } = seatStyle(seat);
  const points = seatCorners(seat, { x: 8, y: 8 }, 6.4)?.map(({ x, y }) => `${x},${y}`);
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 16 16"
      width={size}
      height={size}
      className="shrink-0"
      fill={colour}
      stroke={shade}
    >
      {points ? <polygon points={points.join(" ")} /> : <circle cx="8" cy="8" r="6.5" />}
    </svg>
  );
}
