import type { Replies, TurnReport } from "@/engine";
import { readAnswers } from "./answers";
import { keyEvents } from "./events";
import { creditMana, moveHeroes, strikeMonsters } from "./heroes";
import { moveMonsters, turnControlledMonsters } from "./monsters";
import { outcomeOf } from "./outcome";
import { bringSpellsIntoForce, castControls, castShields, wearShields } from "./spells";
import { emptyLog, type State } from "./state";
import { sendWave } from "./waves";
import { castWinds } from "./wind";

const PHASES: readonly ((state: State) => void)[] = [
  castControls,
  castShields,
  moveHeroes,
  strikeMonsters,
  castWinds,
  moveMonsters,
  wearShields,
  sendWave,
  creditMana,
  // These two open the next turn. They come here so that a frame shows what the bots see next.
  bringSpellsIntoForce,
  turnControlledMonsters,
];

/** The turn of a fault is played out in full, as it can still decide the result. */
export function playTurn(state: State, replies: Replies): TurnReport {
  state.turn++;
  state.log = emptyLog();
  readAnswers(state, replies);
  for (const playPhase of PHASES) playPhase(state);
  return { events: keyEvents(state), outcome: outcomeOf(state) };
}
