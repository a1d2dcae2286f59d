import type { Replies, TurnReport } from "@/engine";
import { takeOrders } from "./answers";
import { deliverOre, lowerCooldowns, serveRequests } from "./base";
import { digCells } from "./digs";
import { keyEvents } from "./events";
import { moveRobots, redirectOrders } from "./moves";
import { outcomeOf } from "./outcome";
import { emptyLog, type State } from "./state";
import { fireTraps } from "./traps";

const PHASES: readonly ((state: State) => void)[] = [
  redirectOrders,
  fireTraps,
  dropFaultyOrders,
  digCells,
  serveRequests,
  lowerCooldowns,
  moveRobots,
  deliverOre,
];

export function playTurn(state: State, replies: Replies): TurnReport {
  state.turn++;
  state.log = emptyLog();
  takeOrders(state, replies);
  for (const playPhase of PHASES) playPhase(state);
  return { events: keyEvents(state), outcome: outcomeOf(state) };
}

/** The turn of a fault is played out, but the faulty side's orders get no further than traps. */
function dropFaultyOrders({ players }: State): void {
  for (const { robots, fault } of players) {
    if (fault) for (const robot of robots) robot.order = null;
  }
}
