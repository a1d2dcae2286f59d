"use client";

import type { ReactElement } from "react";
import { LEAGUE_NAMES, type League, range } from "@/engine";

const OUTLINE = "#241c12";

/** The corners of a star around the badge's centre, for a polygon. */
function star(spikes: number, outer: number, inner: number): string {
  return range(spikes * 2)
    .map((corner) => {
      const angle = (corner * Math.PI) / spikes;
      const radius = corner % 2 === 0 ? outer : inner;
      const [x, y] = [24 + radius * Math.sin(angle), 24 - radius * Math.cos(angle)];
      return `${x.toFixed(1)},${y.toFixed(1)}`;
    })
    .join(" ");
}

/** A leaf, a plank, a log, a crate, a shield, a hexagon, a sun and a crown: told apart without their colours. */
const ART: Record<League, ReactElement> = {
  "wood-4": (
    <>
      <path d="M24 3c13 7 19 15 19 24 0 10-8 17-19 17S5 37 5 27C5 18 11 10 24 3z" fill="#9dbb5a" />
      <path d="M27 35V18l-9 12h13" strokeWidth="3.5" />
    </>
  ),
  "wood-3": (
    <>
      <rect x="3" y="10" width="42" height="28" rx="5" fill="#d9a868" />
      <path d="M7 17h7M34 31h7M8 30h4M36 18h4" stroke="#9a6434" />
      <path d="M19.5 17h8.5l-5 5.5c8 0 6.5 12-3.5 8" strokeWidth="3.5" />
    </>
  ),
  "wood-2": (
    <>
      <circle cx="24" cy="24" r="20" fill="#9a6434" />
      <circle cx="24" cy="24" r="15" fill="#f0cf9b" stroke="none" />
      <path d="M13 20a11.5 11.5 0 0 1 8-7M35 28a11.5 11.5 0 0 1-8 7" stroke="#c99a5b" />
      <path d="M19.5 20.5c.5-5 9-5 9 .2 0 3.5-6 6-9 10h9.5" strokeWidth="3.5" />
    </>
  ),
  "wood-1": (
    <>
      <rect x="5" y="5" width="38" height="38" rx="6" fill="#b97a3d" />
      <rect x="11" y="11" width="26" height="26" rx="2" fill="#e6b673" stroke="none" />
      <path d="M12 16h4M31 31h5M12 29h7M31 19h5" stroke="#b97a3d" />
      <path d="M20.5 20l4.5-3.5v15" strokeWidth="3.5" />
    </>
  ),
  bronze: (
    <>
      <path d="M24 3l18 6v14c0 11-8 18-18 22C14 41 6 34 6 23V9z" fill="#c4622d" />
      <path
        d="M24 8.5l13 4.3V23c0 8-5.5 13.3-13 16.6C16.5 36.3 11 31 11 23V12.8z"
        fill="#f09a5c"
        stroke="none"
      />
      <path d="M17 27l7-7 7 7" strokeWidth="4" />
    </>
  ),
  silver: (
    <>
      <polygon points={star(3, 22, 22)} fill="#8f9db3" />
      <polygon points={star(3, 16.5, 16.5)} fill="#e4eaf3" stroke="none" />
      <path d="M17.5 23l6.5-6 6.5 6M17.5 31l6.5-6 6.5 6" strokeWidth="3.5" />
    </>
  ),
  gold: (
    <>
      <polygon points={star(10, 22.5, 17.5)} fill="#eea312" />
      <circle cx="24" cy="24" r="14" fill="#ffdf6b" stroke="none" />
      <polygon points={star(5, 9, 4)} fill={OUTLINE} />
    </>
  ),
  legend: (
    <>
      <path d="M3 12l11 8L24 4l10 16 11-8-5 30H8z" fill="#a346e0" />
      <path d="M9.5 36h29l-.7 4.8H10.2z" fill="#ffc53d" stroke="none" />
      <path d="M24 18l5.5 7-5.5 7-5.5-7z" fill="#f6e3ff" />
    </>
  ),
};

/** A decoration: it always stands beside the league's name. */
export function LeagueBadge({
  league,
  size = 24,
}: {
  league: League;
  size?: number;
}): ReactElement {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 48 48"
      width={size}
      height={size}
      fill="none"
      stroke={OUTLINE}
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      className="shrink-0"
    >
      {ART[league]}
    </svg>
  );
}

export function LeagueName({ league }: { league: League }): ReactElement {
  return (
    <span className="inline-flex items-center gap-1.5 whitespace-nowrap">
      <LeagueBadge league={league} size={22} />
      {LEAGUE_NAMES[league]}
    </span>
  );
}
