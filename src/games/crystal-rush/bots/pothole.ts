import { minBy } from "@/engine";
import { CELLS, distance, isBase } from "../grid";
import { dig, goHome, orderEach } from "./orders";
import type { Strategy } from "./play";

/** Hardly any ore lies this near the base. */
const DOORSTEP = CELLS.filter((cell) => !isBase(cell) && cell.x <= 4);

export const pothole: Strategy = () => (turn) => {
  const unbroken = DOORSTEP.filter(({ index }) => !turn.holes[index]);
  return orderEach(turn, (robot) => {
    if (robot.cargo === "ore") return goHome(robot);
    const next = minBy(unbroken, (cell) => distance(robot.cell, cell));
    return next ? dig(next) : "WAIT Nothing here";
  });
};
