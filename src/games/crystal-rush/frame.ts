import type { BaseFrame, Point } from "@/engine";
import type { Cargo, Item } from "./constants";
import type { Cell } from "./grid";

export type Order =
  | { kind: "wait" }
  | { kind: "move"; target: Point }
  | { kind: "dig"; target: Point }
  | { kind: "request"; item: Item };

export interface RobotFrame {
  id: number;
  seat: number;
  /** For a destroyed robot, where its wreck lies. */
  cell: Cell;
  cargo: Cargo;
  isAlive: boolean;
  /** What its bot asked of it on the last turn, which is not always what it did. */
  command: Order | null;
  message: string;
}

export interface BuriedItem {
  kind: Item;
  seat: number;
  cell: Cell;
}

export interface Blast {
  cell: Cell;
  /** 0 for a trap that was dug into, 1 for a trap which that one set off, and so on. */
  link: number;
}

/** What happened on one turn that the positions before and after it do not tell. */
export interface TurnLog {
  blasts: Blast[];
  destroyed: { robot: number; seat: number }[];
  digs: { robot: number; cell: Cell; foundOre: boolean }[];
  lostRadars: BuriedItem[];
  /** The ids of the robots that scored. */
  deliveries: number[];
}

/** All that the view knows of a match. Cells index `ore` and `holes`, and ids index `robots`. */
export interface Frame extends BaseFrame {
  turn: number;
  ore: readonly number[];
  holes: readonly boolean[];
  robots: readonly RobotFrame[];
  items: readonly BuriedItem[];
  /** By seat. */
  cooldowns: readonly Readonly<Record<Item, number>>[];
  log: TurnLog;
}
