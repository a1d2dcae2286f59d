import { minBy } from "@/engine";
import { cellAt, distance } from "../grid";
import { nearestUntried } from "./guesswork";
import { dig, goHome, orderEach, request } from "./orders";
import type { Strategy } from "./play";
import { visibleVeins } from "./survey";

const NEAR_SITES = [
  { x: 8, y: 4 },
  { x: 8, y: 10 },
  { x: 13, y: 7 },
].map(cellAt);
const LAST_COLUMN = 17;

/** Short trips give it an early lead, which lasts until the near half of the mine is bare. */
export const homebody: Strategy = () => (turn) => {
  const site = NEAR_SITES.find((cell) => !turn.buried.radar.includes(cell));
  const veins = visibleVeins(turn);
  return orderEach(turn, (robot, place) => {
    if (robot.cargo === "ore") return goHome(robot);
    const isScout = place === 0;
    if (isScout && site) return robot.cargo === "radar" ? dig(site) : request("radar");
    const target =
      minBy(veins, (cell) => distance(robot.cell, cell)) ?? nearestUntried(turn, robot.cell);
    return target && target.x <= LAST_COLUMN ? dig(target) : "WAIT Too far";
  });
};
