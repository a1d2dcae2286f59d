import { minBy } from "@/engine";
import { type Cargo, DIG_RANGE } from "../../constants";
import { type Cell, distance, isBase } from "../../grid";
import type { Robot, Turn } from "../turn";
import { Appraiser, type Knowledge, type Trip } from "./appraiser";
import { turnsLeft } from "./trips";

/** A trap fetched with fewer turns left than this would do little harm. */
const TURNS_FOR_A_TRAP = 30;

/** A robot's next trip. For one that holds ore, it is the trip after the delivery. */
export interface Job extends Trip {
  robot: Robot;
  /** What the robot will bring to the target. */
  cargo: Cargo;
  /** Whether it first stands in the base for a turn, to take that cargo or to seem to. */
  pauses: boolean;
}

/** Shares out the work: the cheapest job is given first, so robots do not swap targets midway. */
export class Foreman {
  private readonly appraiser: Appraiser;
  /** The items that the base can hand out on this turn. */
  private readonly onOffer = new Set<Cargo>();

  constructor(
    turn: Turn,
    private readonly known: Knowledge,
  ) {
    this.appraiser = new Appraiser(turn, known);
    if (turn.cooldowns.radar === 0) this.onOffer.add("radar");
    // A real trap spoils the vein for us too, so it is for opponents who call our bluff.
    const wantsTrap = !known.hoard.isRespected && turnsLeft(turn) > TURNS_FOR_A_TRAP;
    if (turn.cooldowns.trap === 0 && wantsTrap) this.onOffer.add("trap");
  }

  /** A robot gets no job if there is nothing left to dig. */
  shareOut(robots: readonly Robot[]): Job[] {
    const jobs: Job[] = [];
    let bids = robots.flatMap((robot) => (robot.cargo === "ore" ? [] : this.bestJob(robot)));
    for (let job = cheapest(bids); job; job = cheapest(bids)) {
      jobs.push(job);
      bids = this.award(job, bids);
    }
    const laden = robots.filter(({ cargo }) => cargo === "ore");
    for (const robot of laden.toSorted((a, b) => a.cell.x - b.cell.x)) {
      const trip = this.appraiser.bestTrip({ x: 0, y: robot.cell.y }, "nothing", true);
      if (!trip) break;
      this.appraiser.claim(trip.target, "nothing");
      jobs.push({ ...trip, robot, cargo: "nothing", pauses: false });
    }
    return jobs;
  }

  /** Gives out a job, and returns the other robots' bids. Those that clash are made afresh. */
  private award(job: Job, bids: readonly Job[]): Job[] {
    this.appraiser.claim(job.target, job.cargo);
    if (job.pauses) this.onOffer.delete(job.cargo);
    const clashes = ({ target, cargo }: Job): boolean =>
      target === job.target || (cargo === job.cargo && cargo !== "nothing");
    return bids
      .filter((bid) => bid !== job)
      .flatMap((bid) => (clashes(bid) ? this.bestJob(bid.robot) : bid));
  }

  private bestJob(robot: Robot): Job | [] {
    const { hoard } = this.known;
    const isBluffer = hoard.bluffers.has(robot.id);
    const options = this.price(robot, robot.cargo, false);
    if (robot.cargo === "nothing" && isBase(robot.cell)) {
      for (const item of this.onOffer) options.push(...this.price(robot, item, true));
      if (!isBluffer && hoard.isRespected) options.push(...this.price(robot, "nothing", true));
    }
    return cheapest(options) ?? [];
  }

  private price(robot: Robot, cargo: Cargo, pauses: boolean): Job[] {
    const isBluffer = pauses || this.known.hoard.bluffers.has(robot.id);
    const trip = this.appraiser.bestTrip(robot.cell, cargo, isBluffer);
    // Against an opponent who digs everything, a trap repays the turn that it takes to fetch.
    const delay = pauses && cargo !== "trap" ? 1 : 0;
    return trip ? [{ ...trip, cost: trip.cost + delay, robot, cargo, pauses }] : [];
  }
}

function cheapest(jobs: readonly Job[]): Job | undefined {
  return minBy(jobs, ({ cost }) => cost);
}

/** The cell that a job has its robot dig on this turn, if it does. */
export function digOf({ robot, target, pauses }: Job): Cell | undefined {
  const isThere = distance(robot.cell, target) <= DIG_RANGE;
  return isThere && !pauses && robot.cargo !== "ore" ? target : undefined;
}
