import { minBy, range } from "@/engine";
import { cellAt, distance, isBase } from "../grid";
import { springAmbush } from "./ambush";
import { Lookout } from "./lookout";
import { dig, move, orderEach, request } from "./orders";
import type { Strategy } from "./play";
import { Shift } from "./shift";
import type { Robot, Turn } from "./turn";

/** Everyone who delivers ore in the middle rows ends up within reach of these cells. */
const WALL = range(9).map((offset) => cellAt({ x: 1, y: 3 + offset }));
const LAST_SAPPER_TURN = 120;

export const fuse: Strategy = () => {
  const lookout = new Lookout();
  return (turn) => {
    lookout.watch(turn);
    const shift = new Shift(turn, lookout.suspectCells);
    const ambush = springAmbush(turn);
    const hasSapper = turn.number <= LAST_SAPPER_TURN && turn.robots.length === turn.team.length;
    return orderEach(turn, (robot) => {
      const isSapper = hasSapper && robot === turn.robots.at(-1) && robot.cargo !== "ore";
      return ambush.get(robot.id) ?? (isSapper ? buildWall(turn, shift, robot) : shift.work(robot));
    });
  };
};

function buildWall(turn: Turn, shift: Shift, sapper: Robot): string {
  const gaps = WALL.filter((cell) => shift.isSafe(cell));
  const gap = minBy(gaps, (cell) => distance(sapper.cell, cell));
  if (!gap) return "WAIT Come closer...";
  if (sapper.cargo === "trap") return dig(gap);
  const canFetch = turn.cooldowns.trap === 0 && isBase(sapper.cell);
  return canFetch ? request("trap") : move({ x: 0, y: gap.y });
}
