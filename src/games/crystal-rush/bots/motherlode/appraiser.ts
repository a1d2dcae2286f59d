import { type Point, sum } from "@/engine";
import { type Cargo, RADAR_RANGE } from "../../constants";
import { CELLS, type Cell, distance } from "../../grid";
import type { Turn } from "../turn";
import type { Hoard } from "./hoard";
import type { Ledger } from "./ledger";
import type { Sleuth } from "./sleuth";
import { rememberedWithin, roundTrip, tripTurns, turnsLeft } from "./trips";

// Every cost and worth in this file is counted in turns of one robot's time.

/** What an ore costs once the near ones are gone. A nearer one is worth the difference. */
const LONG_TRIP = 14;
/** A dig that finds nothing, and the step to the next try. */
const MISS = 2;
/** A lost robot costs the turns that it had left, and this much for the ore that it went for. */
const LOST_ORE = 10;
/** The share of the ore in a vein that the opponent would take, were the vein not guarded. */
const SHARE_AT_STAKE = 0.25;
/** The harvest of the guarded veins is planned to end this early. */
const HARVEST_SLACK = 15;
/** What it is worth to find a vein when we know of none. It halves with `AMPLE_STOCK` in hand. */
const FIND_WORTH = 1.5;
const AMPLE_STOCK = 10;
/** Cells dearer than this are looked at only when there are few others. */
const FAIR_PRICE = 9.5;
const FEW_CELLS = 15;
/** The price of a cell that holds nothing, or whose ore would come home after the last turn. */
const POINTLESS = 100;

const MINE = CELLS.filter(({ x }) => x > 1);
const inRadarRange = rememberedWithin(RADAR_RANGE);

export interface Knowledge {
  ledger: Ledger;
  sleuth: Sleuth;
  hoard: Hoard;
}

export interface Trip {
  target: Cell;
  cost: number;
}

/** What a cell adds to the cost of a trip, whichever robot makes it. */
interface Offer {
  target: Cell;
  price: number;
  guardWorth: number;
  /** No robot's trip to the cell costs less than this. */
  floor: number;
}

/** Puts a cost on every dig that a robot could set out for on this turn. */
export class Appraiser {
  private readonly cells: Cell[];
  private readonly digOffers: Offer[];
  /** Dear to work out, so it waits until a robot needs it. */
  private radarOffers: Offer[] | undefined;
  /** Whether to leave guarded veins for later, and take the ore that the opponent could get. */
  private readonly isSaving: boolean;
  private readonly findWorth: number;
  /** What each cell costs on top of the trip. */
  private readonly prices = new Float64Array(CELLS.length);
  /** How much of each cell's ore is spoken for. */
  private readonly claims = new Uint8Array(CELLS.length);
  /** The chance that a radar would find a new vein in each cell, less a little for distance. */
  private readonly finds = new Float64Array(CELLS.length);

  constructor(
    private readonly turn: Turn,
    private readonly known: Knowledge,
  ) {
    const { ledger, sleuth, hoard } = known;
    this.cells = MINE.filter((cell) => !turn.buried.trap.includes(cell));
    this.isSaving = hoard.isRespected && this.turnsToHarvest() + HARVEST_SLACK < turnsLeft(turn);
    let stock = 0;
    for (const cell of this.cells) {
      this.prices[cell.index] = this.priceOf(cell);
      if (!ledger.isCounted(cell))
        this.finds[cell.index] = this.oreChance(cell) * (1 - cell.x / 50);
      else if (!sleuth.suspects.has(cell) && !this.isSaved(cell)) stock += ledger.oreAfter(cell, 0);
    }
    const timeToUseIt = Math.min(1, turnsLeft(turn) / (3 * LONG_TRIP));
    this.findWorth = (timeToUseIt * FIND_WORTH) / (1 + stock / AMPLE_STOCK);
    const fair = this.cheaperThan(FAIR_PRICE);
    const shortlist = fair.length >= FEW_CELLS ? fair : this.cheaperThan(POINTLESS);
    this.digOffers = this.offers(shortlist, (cell) => this.priceAt(cell));
  }

  /** The best trip for a robot with this cargo. A bluffer is one that seems to hold a trap. */
  bestTrip(from: Point, cargo: Cargo, isBluffer: boolean): Trip | undefined {
    const guards = isBluffer && (this.isSaving || cargo === "trap");
    let best: Trip | undefined;
    let lowest = Number.POSITIVE_INFINITY;
    for (const offer of this.offersFor(cargo)) {
      // The offers come in order of what they cost at least, so the rest can only be worse.
      if (offer.floor >= lowest) break;
      const { target, price, guardWorth } = offer;
      const cost = this.walkCost(from, target) + price - (guards ? guardWorth : 0);
      if (cost >= lowest) continue;
      lowest = cost;
      best = { target, cost };
    }
    return best;
  }

  /** Notes that a robot with this cargo is on its way to a cell. */
  claim(cell: Cell, cargo: Cargo): void {
    this.claims[cell.index] = this.claimsOn(cell) + 1;
    // A robot that digs after a trap has gone in would set it off.
    this.prices[cell.index] = cargo === "trap" ? POINTLESS : this.priceOf(cell);
    if (cargo === "radar") for (const { index } of inRadarRange(cell)) this.finds[index] = 0;
    for (const offer of this.digOffers) {
      if (offer.target === cell) Object.assign(offer, { price: this.priceAt(cell), guardWorth: 0 });
    }
    for (const offer of this.radarOffers ?? []) {
      if (offer.target === cell)
        Object.assign(offer, { price: this.radarPrice(cell), guardWorth: 0 });
    }
    if (cargo === "radar") this.radarOffers = undefined;
  }

  private offersFor(cargo: Cargo): readonly Offer[] {
    if (cargo !== "radar") return this.digOffers;
    this.radarOffers ??= this.offers(this.radarSites(), (cell) => this.radarPrice(cell));
    return this.radarOffers;
  }

  private offers(cells: readonly Cell[], priceOf: (cell: Cell) => number): Offer[] {
    const offers = cells.map((target) => {
      const price = priceOf(target);
      const guardWorth = this.guardWorth(target);
      return {
        target,
        price,
        guardWorth,
        floor: tripTurns(target, target) - 1 + price - guardWorth,
      };
    });
    return offers.sort((a, b) => a.floor - b.floor);
  }

  private priceAt({ index }: Cell): number {
    return this.prices[index] ?? 0;
  }

  private walkCost(from: Point, target: Cell): number {
    const turns = tripTurns(from, target);
    const lateness = turns > turnsLeft(this.turn) ? POINTLESS / 2 : 0;
    // The fraction settles ties for the nearer cell.
    return turns + lateness + distance(from, target) / 20;
  }

  private priceOf(cell: Cell): number {
    const chance = this.oreChance(cell);
    if (chance < 0.02) return POINTLESS + this.riskOf(cell);
    const misses = 1 / chance - 1;
    return MISS * misses + this.riskOf(cell) + (this.isSaved(cell) ? nearness(cell) : 0);
  }

  private riskOf(cell: Cell): number {
    const { suspects, trapShare } = this.known.sleuth;
    return (suspects.get(cell) ?? 0) * trapShare * (turnsLeft(this.turn) + LOST_ORE);
  }

  /** What we gain if the opponent keeps away from the ore that one dig leaves in a cell. */
  private guardWorth(cell: Cell): number {
    const { ledger, sleuth, hoard } = this.known;
    if (hoard.guarded.has(cell) || sleuth.suspects.has(cell) || this.claimsOn(cell) > 0) return 0;
    return ledger.oreAfter(cell, 1) * (nearness(cell) + 1) * SHARE_AT_STAKE;
  }

  /** The likely veins, and every second cell besides, which is as good as all and half the work. */
  private radarSites(): Cell[] {
    return this.cells.filter(
      ({ x, y, index }) => (this.prices[index] ?? 0) <= MISS || (x > 4 && (x + y) % 2 === 0),
    );
  }

  private radarPrice(cell: Cell): number {
    let finds = 0;
    for (const near of inRadarRange(cell)) finds += this.finds[near.index] ?? 0;
    // If the site is bare, the robot still has its ore to fetch.
    const detour = this.riskOf(cell) + Math.max(MISS, nearness(cell) - 1);
    return Math.min(this.priceAt(cell), detour) - finds * this.findWorth;
  }

  private turnsToHarvest(): number {
    const { ledger, sleuth, hoard } = this.known;
    const veins = [...hoard.guarded].filter(
      (cell) => !sleuth.suspects.has(cell) && !this.turn.buried.trap.includes(cell),
    );
    const work = veins.map((vein) => ledger.oreAfter(vein, 0) * (roundTrip(vein) + 1));
    return sum(work) / this.turn.robots.length;
  }

  private cheaperThan(price: number): Cell[] {
    return this.cells.filter(({ index }) => (this.prices[index] ?? 0) < price);
  }

  private isSaved(cell: Cell): boolean {
    return this.isSaving && this.known.hoard.guarded.has(cell);
  }

  private oreChance(cell: Cell): number {
    return this.known.ledger.chanceOfOre(cell, this.claimsOn(cell));
  }

  private claimsOn({ index }: Cell): number {
    return this.claims[index] ?? 0;
  }
}

/** The turns saved by fetching an ore from this cell and not from afar. */
function nearness(cell: Cell): number {
  return Math.max(0, LONG_TRIP - roundTrip(cell));
}
