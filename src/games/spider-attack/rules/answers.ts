import { type Fault, faultOnTurn, invalidAnswer, type Replies } from "@/engine";
import { likelyFix } from "./advice";
import { parseCommand, usagesIn } from "./commands";
import { isControlled, type State, WAIT } from "./state";

/** Turns the replies into the heroes' actions, and notes the players' faults. */
export function readAnswers(state: State, replies: Replies): void {
  for (const hero of state.heroes) {
    hero.action = WAIT;
    hero.message = "";
  }
  for (const player of state.players) {
    const reply = replies[player.seat];
    player.fault = reply?.fault
      ? faultOnTurn(state.turn, reply.fault)
      : readAnswer(state, player.seat, reply?.lines ?? []);
  }
}

/** Stops at the first bad line. The heroes from there on stand still, even if controlled. */
function readAnswer(state: State, seat: number, lines: readonly string[]): Fault | null {
  const { league, turn, heroes } = state;
  for (const [place, hero] of heroes.filter((hero) => hero.seat === seat).entries()) {
    if (isControlled(hero)) {
      hero.action = { kind: "OBEY" };
      continue;
    }
    const received = lines[place] ?? "";
    const command = parseCommand(received, league);
    if (!command) {
      const expected = `a command for hero ${hero.id} (${usagesIn(league).join(", ")})`;
      return invalidAnswer({ turn, expected, received, fix: likelyFix(received, league) });
    }
    hero.action = command.action;
    hero.message = command.message;
  }
  return null;
}
