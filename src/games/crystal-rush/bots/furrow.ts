import { at } from "@/engine";
import { CELLS, HEIGHT, isBase } from "../grid";
import { dig, goHome, orderEach } from "./orders";
import type { Strategy } from "./play";

const FIRST_ROWS = [1, 4, 7, 10, 13];

export const furrow: Strategy = () => {
  const rows = [...FIRST_ROWS];
  return (turn) =>
    orderEach(turn, (robot, place) => {
      if (robot.cargo === "ore") return goHome(robot);
      const row = at(rows, place);
      const next = CELLS.find((cell) => cell.y === row && !isBase(cell) && !turn.holes[cell.index]);
      if (next) return dig(next);
      rows[place] = (row + 1) % HEIGHT;
      return "WAIT Next row!";
    });
};
