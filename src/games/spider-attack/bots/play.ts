import type { Point, RulesLeague } from "@/engine";
import { RULE_SETS, type Spell } from "../constants";
import { mirrored, truncated } from "../geometry";
import { readIsFarCorner, readTurn, type Turn } from "./turn";

export interface Order {
  /** The command, up to its point if it has one. */
  words: string;
  point?: Point;
  message?: string;
}

/** Gives an order for each hero, casting none but the given spells. */
export type Strategy = (turn: Turn, spells: readonly Spell[]) => Order[];

/**
 * Gives a function that reads one turn from `nextLine` and returns the answer's lines.
 *
 * The input never names the league. Wood 2 shows at once, by its lack of fog, but the other two
 * look alike, so a bot that casts SHIELD or CONTROL has an edition for each `foggyLeague`.
 */
export function answerer(
  strategy: Strategy,
  foggyLeague: RulesLeague = "wood-1",
): (nextLine: () => string) => string[] {
  let isFarCorner: boolean | undefined;
  let league: RulesLeague | undefined;
  return (nextLine) => {
    isFarCorner ??= readIsFarCorner(nextLine);
    const turn = readTurn(nextLine, isFarCorner);
    league ??= turn.opponents.length > 0 ? "wood-2" : foggyLeague;
    return strategy(turn, RULE_SETS[league].spells).map((order) => format(order, isFarCorner));
  };
}

function format({ words, point, message }: Order, isFarCorner = false): string {
  const whole = point && truncated(point);
  const place = whole && isFarCorner ? mirrored(whole) : whole;
  return [words, place && `${place.x} ${place.y}`, message].filter(Boolean).join(" ");
}

/** Plays a match on stdin and stdout, until the runner ends the process. */
export function play(strategy: Strategy, foggyLeague?: RulesLeague): never {
  const answer = answerer(strategy, foggyLeague);
  while (true) console.log(answer(readline).join("\n"));
}
