import type { ReactElement } from "react";
import { seatStyle } from "@/engine";

/** A seat's shape and colour, as the board draws them. */
export function SeatMark({ seat, size = 14 }: { seat: number; size?: number }): ReactElement {
  const { colour, shade, shape } = seatStyle(seat);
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
      {shape === "circle" ? <circle cx="8" cy="8" r="6.5" /> : <path d="M8 0l8 8-8 8-8-8z" />}
    </svg>
  );
}
