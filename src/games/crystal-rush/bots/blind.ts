import type { Strategy } from "./play";

export function blindMiner(workers: number): Strategy {
  return (random) => (turn) =>
    new Map(
      turn.robots.slice(0, workers).map(({ id, cell, cargo }) => {
        if (cargo === "ore") return [id, `MOVE 0 ${cell.y}`];
        if (cell.x < 6 || turn.holes[cell.index]) {
          return [id, `MOVE ${6 + random.int(20)} ${random.int(15)}`];
        }
        return [id, `DIG ${cell.x} ${cell.y}`];
      }),
    );
}
