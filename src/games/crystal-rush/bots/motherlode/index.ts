import type { Cell } from "../../grid";
import { springAmbush } from "../ambush";
import { dig, move, type Orders, request } from "../orders";
import type { Strategy } from "../play";
import type { Turn } from "../turn";
import { Convoy } from "./convoy";
import { gatherEvidence } from "./evidence";
import { digOf, Foreman, type Job } from "./foreman";
import { Hoard } from "./hoard";
import { Ledger } from "./ledger";
import { Sleuth } from "./sleuth";

/**
 * Guards near veins by bluff, races the opponent for the rest, and harvests its hoard at the end.
 * Each turn it studies what happened, prices every trip, and gives the cheapest ones out.
 */
export const motherlode: Strategy = () => {
  const known = { ledger: new Ledger(), sleuth: new Sleuth(), hoard: new Hoard() };
  const digs = new Map<number, Cell>();
  let previous: Turn | undefined;
  return (turn) => {
    if (previous) {
      const evidence = gatherEvidence(previous, turn, digs);
      for (const student of Object.values(known)) student.study(evidence);
    }
    known.ledger.readRadars(turn);
    previous = turn;

    const ambush = springAmbush(turn);
    const crew = turn.robots.filter(({ id }) => !ambush.has(id));
    const jobs = new Foreman(turn, known).shareOut(crew);
    digs.clear();
    for (const job of jobs) {
      const cell = digOf(job);
      if (cell) digs.set(job.robot.id, cell);
    }
    const idlers = crew.filter((robot) => jobs.every((job) => job.robot !== robot));
    const convoy = new Convoy(turn, known.sleuth);
    const orders = carryOut(jobs, convoy);
    for (const robot of idlers) orders.set(robot.id, move(convoy.goHome(robot, robot.cell.y)));
    return new Map([...orders, ...ambush]);
  };
};

/** Those who stand still are placed first, since the others can steer around them. */
function carryOut(jobs: readonly Job[], convoy: Convoy): Orders {
  const orders: Orders = new Map();
  for (const job of jobs.filter((each) => each.pauses || digOf(each))) {
    convoy.place(job.robot.cell);
    orders.set(job.robot.id, job.pauses ? pause(job) : dig(job.target));
  }
  for (const { robot, target } of jobs.filter((each) => !orders.has(each.robot.id))) {
    const isLaden = robot.cargo === "ore";
    const landing = isLaden ? convoy.goHome(robot, target.y) : convoy.approach(robot, target);
    orders.set(robot.id, move(landing));
  }
  return orders;
}

function pause({ cargo }: Job): string {
  return cargo === "radar" || cargo === "trap" ? request(cargo) : "WAIT One for later";
}
