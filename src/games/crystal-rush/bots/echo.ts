import { minBy } from "@/engine";
import { distance } from "../grid";
import { dig, move, orderEach, request } from "./orders";
import type { Strategy } from "./play";
import { vacantRadarSites, visibleVeins } from "./survey";

const WAITING_COLUMN = 8;
/** Half speed, so that a player's first radar bot has the edge. */
const LADEN_PACE = 2;

/** A plain radar bot. Its miners do not share out the work, so they often race for the same ore. */
export const echo: Strategy = () => (turn) => {
  const [site] = vacantRadarSites(turn);
  const veins = visibleVeins(turn);
  return orderEach(turn, (robot, place) => {
    const { x, y } = robot.cell;
    if (robot.cargo === "ore") return move({ x: Math.max(0, x - LADEN_PACE), y });
    const isScout = place === 0;
    if (isScout && site) return robot.cargo === "radar" ? `${dig(site)} ping` : request("radar");
    const vein = minBy(veins, (cell) => distance(robot.cell, cell));
    return vein ? dig(vein) : move({ x: WAITING_COLUMN, y });
  });
};
