import { at, displayMessage, type Fault, faultOnTurn, invalidAnswer, type Reply } from "@/engine";
import { legalColours, type Position } from "../position";
import { type Colour, opponentOf } from "../tiles";

type Answer = { colour: Colour; message: string; fault?: undefined } | { fault: Fault };

const USE_THE_LIST = "Pick one from the last line of the turn's input.";

export function readAnswer(
  reply: Reply | null | undefined,
  { position, seat, turn }: { position: Position; seat: number; turn: number },
): Answer {
  if (reply?.fault) return { fault: faultOnTurn(turn, reply.fault) };
  const received = reply?.lines[0] ?? "";
  const line = received.trim();
  const [word = ""] = line.split(/\s/, 1);
  const legal = legalColours(position, seat);
  const colour = legal.find((each) => String(each) === word);
  if (colour) return { colour, message: displayMessage(line.slice(word.length).trim()) };

  const expected = `a legal colour (${legal.join(", ")})`;
  const fix = likelyFix(word, position, seat);
  return { fault: invalidAnswer({ turn, expected, received, fix }) };
}

function likelyFix(word: string, { players }: Position, seat: number): string | undefined {
  if (word === String(at(players, opponentOf(seat)).colour)) {
    return `That is your opponent's current colour. ${USE_THE_LIST}`;
  }
  if (word === String(at(players, seat).colour)) {
    return `That is already your colour, so it would gain nothing. ${USE_THE_LIST}`;
  }
  if (/^[1-9]$/.test(word)) {
    return `No unowned cell of that colour touches your territory. ${USE_THE_LIST}`;
  }
  if (/^-?\d+$/.test(word)) {
    return "A colour is one digit from 1 to 9. Print the colour itself, not its place in the list.";
  }
  if (/^\W?\d/.test(word)) return "Print the digit alone, and put a space before any message.";
  return undefined;
}
