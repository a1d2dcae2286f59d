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

/** Short trips give it an early lead. When the ore near the base is gone, it has to dig blind. */
export const homebody: Strategy = () => (turn) => {
  const site = NEAR_SITES.find((cell) => !turn.buried.radar.includes(cell));
  const veins = visibleVeins(turn);
  const [scout] = turn.robots;
  return orderEach(turn, (robot) => {
    if (robot.cargo === "ore") return goHome(robot);
    if (robot === scout && site) return robot.cargo === "radar" ? dig(site) : request("radar");
    const vein = minBy(veins, (cell) => distance(robot.cell, cell));
    const target = vein ?? nearestUntried(turn, robot.cell);
    return target ? dig(target) : "WAIT";
  });
};
