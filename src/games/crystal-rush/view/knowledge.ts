import { at } from "@/engine";
import { RADAR_RANGE } from "../constants";
import type { BuriedItem, Frame } from "../frame";
import { CELLS, type Cell, cellsWithin } from "../grid";

/** A frame as someone knows it. */
export interface KnownFrame extends Omit<Frame, "ore"> {
  /** Null where the amount is unknown. */
  ore: readonly (number | null)[];
}

export function radarCover(items: readonly BuriedItem[], seat: number): Set<Cell> {
  const radars = items.filter((item) => item.kind === "radar" && item.seat === seat);
  return new Set(radars.flatMap(({ cell }) => cellsWithin(cell, RADAR_RANGE)));
}

/** Takes out of a frame what a seat can't know. The spectator, who has no seat, knows it all. */
export function knownTo(seat: number | null, frame: Frame): KnownFrame {
  if (seat === null) return frame;
  const cover = radarCover(frame.items, seat);
  const isOwn = (thing: { seat: number }): boolean => thing.seat === seat;
  return {
    ...frame,
    ore: CELLS.map((cell) => (cover.has(cell) ? at(frame.ore, cell.index) : null)),
    items: frame.items.filter(isOwn),
    robots: frame.robots.map((robot) =>
      isOwn(robot) ? robot : { ...robot, cargo: "nothing", command: null },
    ),
    log: {
      ...frame.log,
      digs: frame.log.digs.filter(({ robot }) => isOwn(at(frame.robots, robot))),
      lostRadars: frame.log.lostRadars.filter(isOwn),
    },
  };
}
