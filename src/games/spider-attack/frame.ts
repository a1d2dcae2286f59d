import type { BaseFrame, Point } from "@/engine";

export type Action =
  | { kind: "WAIT" }
  | { kind: "MOVE"; towards: Point }
  | { kind: "WIND"; towards: Point }
  | { kind: "SHIELD"; target: number }
  | { kind: "CONTROL"; target: number; towards: Point }
  /** What a hero under CONTROL does in place of its bot's command. */
  | { kind: "OBEY" };

export interface EntityFrame {
  id: number;
  position: Point;
  shield: number;
  /** The points that CONTROL sends it to on the coming turn. */
  orders: readonly Point[];
  /** By seat. */
  isSeenBy: readonly boolean[];
}

export interface HeroFrame extends EntityFrame {
  seat: number;
  /** What it was told to do on the last turn, which is not always what it could do. */
  action: Action;
  message: string;
}

export interface MonsterFrame extends EntityFrame {
  health: number;
  fullHealth: number;
  velocity: Point;
  /** The seat whose base it will reach if left alone. */
  threatens: number | undefined;
}

export interface PlayerFrame {
  health: number;
  mana: number;
  wildMana: number;
}

/** A spell that was paid for. */
export type Cast =
  | { spell: "WIND"; hero: number; push: Point }
  | { spell: "SHIELD" | "CONTROL"; hero: number; target: number; isBlocked: boolean };

export interface Departure {
  monster: number;
  position: Point;
  cause: "killed" | "struck" | "left";
}

/** What happened on one turn that the positions before and after it do not tell. */
export interface TurnLog {
  casts: Cast[];
  hits: { hero: number; monster: number }[];
  /** The entities that WIND caught, and where each stood when it did. */
  blown: { entity: number; from: Point }[];
  departures: Departure[];
  /** A seat for each monster that reached that seat's base. */
  struckBases: number[];
}

/** All that the view knows of a match. Seats index `players`, and ids index `heroes`. */
export interface Frame extends BaseFrame {
  turn: number;
  hasFog: boolean;
  players: readonly PlayerFrame[];
  heroes: readonly HeroFrame[];
  monsters: readonly MonsterFrame[];
  log: TurnLog;
}
