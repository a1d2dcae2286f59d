import { Flood } from "../flood";
import { type Frame, linksOf } from "../frame";
import { type Cell, FREE, type Grid, gridWithWalls, TRAIL } from "../grid";

export function gridOf({ walls, cycles }: Frame): Grid {
  const grid = gridWithWalls(walls);
  for (const [seat, { trail }] of cycles.entries()) {
    for (const { cell } of linksOf(trail)) grid[cell] = TRAIL + seat;
  }
  return grid;
}

export interface Survey {
  /** By seat, how many free cells its cycle can reach before the other can. */
  territories: number[];
  areCutOff: boolean;
  /** The seat whose territory a cell is, if it is anyone's. */
  ownerOf(cell: Cell): number | undefined;
  /** By seat, how many moves away a free cell is, or null if it is out of reach. */
  distancesTo(cell: Cell): (number | null)[];
}

let latest: { frame: Frame; survey: Survey } | undefined;

/** Who can reach what. A frame is drawn many times in a row, so the last answer is kept. */
export function surveyOf(frame: Frame): Survey {
  if (latest?.frame !== frame) latest = { frame, survey: survey(frame) };
  return latest.survey;
}

function survey(frame: Frame): Survey {
  const grid = gridOf(frame);
  const floods = [new Flood(), new Flood()] as const;
  const [first, second] = floods;
  for (const [seat, { trail }] of frame.cycles.entries()) floods[seat]?.spread(grid, trail.cell);

  function ownerOf(cell: Cell): number | undefined {
    const lead = second.distanceTo(cell) - first.distanceTo(cell);
    if (lead === 0 || grid[cell] !== FREE) return undefined;
    return lead > 0 ? 0 : 1;
  }

  const territories: [number, number] = [0, 0];
  let areCutOff = true;
  for (let cell = 0; cell < grid.length; cell++) {
    const owner = ownerOf(cell);
    if (owner !== undefined) territories[owner === 0 ? 0 : 1]++;
    if (first.reaches(cell) && second.reaches(cell)) areCutOff = false;
  }
  const distancesTo = (cell: Cell): (number | null)[] =>
    floods.map((flood) => (flood.reaches(cell) ? flood.distanceTo(cell) : null));
  return { territories, areCutOff, ownerOf, distancesTo };
}
