import type { MatchEvent, Replies, Reply, TurnReport } from "@/engine";
import { CAUSE_TEXTS, DANGER_HEIGHT, type Ending } from "../frame";
import type { Piece } from "../pieces";
import { drop, type Landing } from "../stack";
import { steer } from "../steering";
import { withoutFullRows, withPiece } from "../tiles";
import { readAnswer } from "./answers";
import { outcomeOf, verdictFor } from "./outcome";
import { randomPiece, type State, type Well, wellsInPlay } from "./state";

const LAST_LINE = "0\n";

export function playTurn(state: State, replies: Replies): TurnReport {
  const playing = wellsInPlay(state);
  state.turn += 1;
  for (const well of state.wells) well.move = null;

  const events = playing.flatMap((well): MatchEvent[] => {
    const before = { rows: well.rows, greatestHeight: well.greatestHeight };
    const cause = playPiece(state, well, replies[well.seat]);
    if (cause) well.ending = { cause, verdict: verdictFor(cause, well.rows, state.target) };
    const text = headline(before, well, state.target);
    return text ? [{ seat: well.seat, text }] : [];
  });

  state.dealt = state.coming;
  state.coming = randomPiece(state.level, state.random);
  const finished = playing.filter(({ ending }) => ending);
  const farewells = finished.map(({ seat }) => ({ seat, input: LAST_LINE }));
  return { events, farewells, outcome: outcomeOf(state) };
}

/** Plays the coming piece in one well, and tells why that bot's game ends, if it does. */
function playPiece(state: State, well: Well, reply?: Reply | null): Ending["cause"] | undefined {
  const answer = readAnswer(reply, state.turn);
  if (!answer.ok) {
    well.fault = answer.fault;
    return answer.fault.kind;
  }
  const piece = answer.commands.reduce(steer, state.coming);
  const landing = drop(well.stack, piece);
  well.move = { piece, landing };
  if (!landing) return "top-out";

  settle(well, piece, landing);
  well.rows = Math.min(state.target, well.rows + landing.cleared.length);
  return well.rows === state.target ? "target" : undefined;
}

function settle(well: Well, piece: Piece, { row, stack }: Landing): void {
  well.stack = stack;
  well.tiles = withoutFullRows(withPiece(well.tiles, piece, row));
  well.heights.push(stack.length);
  well.heightSum += stack.length;
  well.greatestHeight = Math.max(well.greatestHeight, stack.length);
}

/** A game has thousands of pieces, so only its end, its quarters and its first scare are marked. */
function headline(
  before: Pick<Well, "rows" | "greatestHeight">,
  { ending, rows, greatestHeight }: Well,
  target: number,
): string | undefined {
  if (ending) return CAUSE_TEXTS[ending.cause];
  if (before.greatestHeight < DANGER_HEIGHT && greatestHeight >= DANGER_HEIGHT) {
    return `lets the stack climb to ${greatestHeight} rows`;
  }
  const quartersIn = (cleared: number): number => Math.floor((4 * cleared) / target);
  if (quartersIn(rows) > quartersIn(before.rows)) return `has cleared ${rows} of ${target} rows`;
  return undefined;
}
