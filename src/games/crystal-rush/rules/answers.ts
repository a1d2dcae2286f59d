import { type Fault, faultOnTurn, invalidAnswer, type Replies } from "@/engine";
import { likelyFix, parseCommand } from "./commands";
import type { Player, State } from "./state";

const COMMANDS = "WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP";

/** Turns the replies into the robots' orders, and notes the players' faults. */
export function takeOrders(state: State, replies: Replies): void {
  for (const robot of state.robots) {
    robot.command = null;
    robot.order = null;
    robot.message = "";
  }
  for (const player of state.players) {
    const reply = replies[player.seat];
    player.fault = reply?.fault
      ? faultOnTurn(state.turn, reply.fault)
      : readAnswer(player, reply?.lines ?? [], state.turn);
  }
}

/** Stops at the first bad line. The orders before it stand, and can still fire traps. */
function readAnswer(player: Player, lines: readonly string[], turn: number): Fault | null {
  for (const [place, robot] of player.robots.entries()) {
    if (!robot.isAlive) continue;
    const received = lines[place] ?? "";
    const command = parseCommand(received);
    if (!command) {
      const expected = `a command for robot ${robot.id} (${COMMANDS})`;
      return invalidAnswer({ turn, expected, received, fix: likelyFix(received) });
    }
    robot.command = command.order;
    robot.order = command.order;
    robot.message = command.message;
  }
  return null;
}
