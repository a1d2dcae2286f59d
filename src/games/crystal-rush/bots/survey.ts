import { minBy } from "@/engine";
import { CELLS, type Cell, cellAt, cellsWithin, distance } from "../grid";
import type { Turn } from "./turn";

/** A radar sees a diamond, and these diamonds tile the mine. The most useful come first. */
const RADAR_SITES = [
  { x: 9, y: 7 },
  { x: 14, y: 3 },
  { x: 14, y: 11 },
  { x: 19, y: 7 },
  { x: 24, y: 3 },
  { x: 24, y: 11 },
  { x: 5, y: 3 },
  { x: 5, y: 11 },
  { x: 28, y: 7 },
  { x: 19, y: 1 },
  { x: 19, y: 13 },
  { x: 10, y: 1 },
  { x: 10, y: 13 },
].map(cellAt);

/** How far from its site a radar may be buried. */
const SITE_LEEWAY = 2;

export function vacantRadarSites({ buried }: Turn): Cell[] {
  return RADAR_SITES.filter((site) =>
    buried.radar.every((radar) => distance(radar, site) > SITE_LEEWAY),
  );
}

/** Where to bury the radar for a site: the nearest cell that may be dug. */
export function cellNear(site: Cell, mayDig: (cell: Cell) => boolean): Cell | undefined {
  return minBy(cellsWithin(site, SITE_LEEWAY).filter(mayDig), (cell) => distance(cell, site));
}

/** The cells in which our radars show ore. */
export function visibleVeins({ ore }: Turn): Cell[] {
  return CELLS.filter(({ index }) => ore[index]);
}
