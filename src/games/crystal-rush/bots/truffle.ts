import { minBy } from "@/engine";
import { DIG_RANGE } from "../constants";
import { type Cell, distance } from "../grid";
import { nearestUntried } from "./guesswork";
import { dig, goHome, orderEach } from "./orders";
import type { Strategy } from "./play";
import type { Robot } from "./turn";

export const truffle: Strategy = () => {
  /** Cells that gave ore when they were last dug. */
  const veins = new Set<Cell>();
  const lastDug = new Map<number, Cell>();

  function learnFromDig({ id, cargo }: Robot): void {
    const cell = lastDug.get(id);
    lastDug.delete(id);
    if (!cell) return;
    if (cargo === "ore") veins.add(cell);
    else veins.delete(cell);
  }

  return (turn) => {
    turn.robots.forEach(learnFromDig);
    const taken = new Set<Cell>();
    return orderEach(turn, (robot) => {
      if (robot.cargo === "ore") return goHome(robot);
      const freeVeins = [...veins].filter((cell) => !taken.has(cell));
      const vein = minBy(freeVeins, (cell) => distance(robot.cell, cell));
      const target = vein ?? nearestUntried(turn, robot.cell, taken);
      if (!target) return "WAIT";
      taken.add(target);
      if (distance(robot.cell, target) > DIG_RANGE) return dig(target);
      lastDug.set(robot.id, target);
      return vein ? `${dig(target)} sniff` : dig(target);
    });
  };
};
