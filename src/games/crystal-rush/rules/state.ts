import { at, type Fault, type Random } from "@/engine";
import type { Item } from "../constants";
import type { Order, RobotFrame, TurnLog } from "../frame";
import type { CellTable } from "./cell-table";
import type { Ground, Sight } from "./sight";

export interface Robot extends RobotFrame {
  /** What it will do this turn: its command, unless a phase has redirected or cancelled that. */
  order: Order | null;
}

export interface Player {
  seat: number;
  score: number;
  robots: Robot[];
  cooldowns: Record<Item, number>;
  /** The id of the item in each cell. */
  buried: Record<Item, CellTable<number>>;
  sight: Sight;
  fault: Fault | null;
}

export interface State extends Ground {
  /** How many turns have begun. */
  turn: number;
  random: Random;
  players: Player[];
  /** Both players' robots, by id. */
  robots: Robot[];
  nextItemId: number;
  log: TurnLog;
  /** The seat that was last clearly ahead. It decides nothing but which turns get an event. */
  leader: number | null;
}

export function opponentOf(state: State, seat: number): Player {
  return at(state.players, 1 - seat);
}

export function emptyLog(): TurnLog {
  return { blasts: [], destroyed: [], digs: [], lostRadars: [], deliveries: [] };
}
