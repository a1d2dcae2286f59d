import { minBy, sum } from "@/engine";
import { DIG_RANGE, MOVE_RANGE } from "../constants";
import { type Cell, distance, isBase } from "../grid";
import { nearestUntried } from "./guesswork";
import { request } from "./orders";
import { cellNear, vacantRadarSites, visibleVeins } from "./survey";
import { Traffic } from "./traffic";
import type { Robot, Turn } from "./turn";

/** With less ore than this in sight, it is time for another radar. */
const ORE_RESERVE = 20;

/** One turn of careful mining. It shares out the ore and the radar sites among the robots. */
export class Shift {
  private readonly dangers: Set<Cell>;
  /** The ore in each safe vein that no robot has been sent for yet. */
  private readonly unclaimed = new Map<Cell, number>();
  private readonly guesses = new Set<Cell>();
  private readonly traffic: Traffic;
  /** Where each robot that holds a radar is to bury it. */
  private readonly sites = new Map<Robot, Cell>();
  private readonly radarFetcher: Robot | undefined;

  constructor(
    private readonly turn: Turn,
    suspectCells: ReadonlySet<Cell>,
    { fearsAmbush = true, oreReserve = ORE_RESERVE } = {},
  ) {
    this.dangers = new Set([...suspectCells, ...turn.buried.trap]);
    this.traffic = new Traffic(turn.robots, fearsAmbush ? this.dangers : []);
    for (const vein of visibleVeins(turn)) {
      if (this.isSafe(vein)) this.unclaimed.set(vein, turn.ore[vein.index] ?? 0);
    }
    const sites = vacantRadarSites(turn).flatMap(
      (site) => cellNear(site, (cell) => this.isSafe(cell)) ?? [],
    );
    this.shareOutSites(sites);
    this.radarFetcher =
      sites.length > this.sites.size ? this.chooseRadarFetcher(oreReserve) : undefined;
  }

  isSafe(cell: Cell): boolean {
    return !this.dangers.has(cell);
  }

  /** Whether a robot is in the base with nothing to carry and no errand there. */
  isFreeInBase(robot: Robot): boolean {
    return isBase(robot.cell) && robot.cargo === "nothing" && robot !== this.radarFetcher;
  }

  /** The safe veins that will still hold ore after one dig. */
  richVeins(): Cell[] {
    return [...this.unclaimed].filter(([, amount]) => amount > 1).map(([vein]) => vein);
  }

  work(robot: Robot): string {
    if (robot.cargo === "ore") return this.traffic.goHome(robot);
    if (robot === this.radarFetcher) return request("radar");
    const site = this.sites.get(robot);
    if (site) return this.traffic.goAndDig(robot, site);
    return this.mine(robot, [...this.unclaimed.keys()]) ?? this.guess(robot);
  }

  /** Sends a robot to whichever of these veins makes the shortest trip. */
  mine(robot: Robot, veins: readonly Cell[]): string | undefined {
    const vein = minBy(veins, (cell) => tripLength(robot.cell, cell));
    if (!vein) return undefined;
    const left = (this.unclaimed.get(vein) ?? 0) - 1;
    // A robot that digs after a trap has gone in would set it off.
    if (left > 0 && robot.cargo !== "trap") this.unclaimed.set(vein, left);
    else this.unclaimed.delete(vein);
    return this.traffic.goAndDig(robot, vein);
  }

  private guess(robot: Robot): string {
    const cell = nearestUntried(this.turn, robot.cell, this.guesses);
    if (!cell) return "WAIT";
    this.guesses.add(cell);
    return this.traffic.goAndDig(robot, cell);
  }

  private shareOutSites(sites: readonly Cell[]): void {
    const carriers = new Set(this.turn.robots.filter(({ cargo }) => cargo === "radar"));
    for (const site of sites) {
      const carrier = minBy(carriers, ({ cell }) => distance(cell, site));
      if (!carrier) return;
      carriers.delete(carrier);
      this.sites.set(carrier, site);
    }
  }

  private chooseRadarFetcher(oreReserve: number): Robot | undefined {
    const { robots, cooldowns } = this.turn;
    const oreInSight = sum(this.unclaimed.values());
    if (cooldowns.radar > 0 || oreInSight >= oreReserve) return undefined;
    const isUrgent = oreInSight < robots.length && this.sites.size === 0;
    const free = robots.filter(
      ({ cell, cargo }) => cargo === "nothing" && (isUrgent || isBase(cell)),
    );
    return minBy(free, ({ cell }) => cell.x);
  }
}

/** The turns to a vein and from there to the base. A fraction settles ties for the nearer vein. */
function tripLength(from: Cell, vein: Cell): number {
  const turnsTo = (steps: number): number => Math.ceil(Math.max(0, steps - DIG_RANGE) / MOVE_RANGE);
  const steps = distance(from, vein);
  return turnsTo(steps) + turnsTo(vein.x) + steps / 100;
}
