import { type Random, randomFromText } from "@/engine";
import type { Orders } from "./orders";
import { readTurn, type Turn } from "./turn";

/** Starts a match, and gives the function that plays its turns. */
export type Strategy = (random: Random) => (turn: Turn) => Orders;

/** Gives a function that reads one turn from `nextLine` and returns the answer's lines. */
export function answerer(strategy: Strategy): (nextLine: () => string) => string[] {
  let decide: ReturnType<Strategy> | undefined;
  let turnNumber = 0;
  return (nextLine) => {
    // The first input begins with the grid's size, which never varies.
    if (turnNumber === 0) nextLine();
    const turn = readTurn(nextLine, ++turnNumber);
    decide ??= strategy(randomFromText(JSON.stringify(turn.robots)));
    const orders = decide(turn);
    return turn.team.map((id) => orders.get(id) ?? "WAIT");
  };
}

/** Plays a match on stdin and stdout, until the runner ends the process. */
export function play(strategy: Strategy): never {
  const answer = answerer(strategy);
  for (;;) console.log(answer(readline).join("\n"));
}
