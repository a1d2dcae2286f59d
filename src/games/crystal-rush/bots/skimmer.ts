import { minBy } from "@/engine";
import { type Cell, distance } from "../grid";
import { dig, goHome, move, orderEach, request } from "./orders";
import type { Strategy } from "./play";
import { cellNear, vacantRadarSites, visibleVeins } from "./survey";

const WAITING_COLUMN = 8;

/** A trap always lies in a hole, so a bot that digs only unbroken ground never sets one off. */
export const skimmer: Strategy = () => (turn) => {
  const isUnbroken = ({ index }: Cell): boolean => !turn.holes[index];
  const [site] = vacantRadarSites(turn).flatMap((vacant) => cellNear(vacant, isUnbroken) ?? []);
  const veins = visibleVeins(turn).filter(isUnbroken);
  return orderEach(turn, (robot, place) => {
    if (robot.cargo === "ore") return goHome(robot);
    const isScout = place === 0;
    if (isScout && site) return robot.cargo === "radar" ? dig(site) : request("radar");
    const vein = minBy(veins, (cell) => distance(robot.cell, cell));
    return vein ? dig(vein) : move({ x: WAITING_COLUMN, y: robot.cell.y });
  });
};
