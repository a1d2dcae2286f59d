import { at, type Prompt } from "@/engine";
import { HEIGHT, rowsOf, WIDTH } from "../grid";
import { legalColours } from "../position";
import { opponentOf, SEATS, TILE_CHARACTERS } from "../tiles";
import { type State, seatToMove } from "./state";

const decoder = new TextDecoder();

export function prompts(state: State): Prompt[] {
  const { position, turn } = state;
  const seat = seatToMove(state);
  const me = at(position.players, seat);
  const opponent = at(position.players, opponentOf(seat));
  const isFirstTurn = turn < SEATS.length;
  const lines = [
    ...(isFirstTurn ? [`${WIDTH} ${HEIGHT} ${seat + 1}`] : []),
    ...boardRows(position.tiles, seat),
    `${me.colour} ${opponent.colour} ${me.cellCount} ${opponent.cellCount}`,
    legalColours(position, seat).join(" "),
  ];
  return [{ seat, input: `${lines.join("\n")}\n`, answerLines: 1 }];
}

function boardRows(tiles: Uint8Array, seat: number): string[] {
  const characters = at(TILE_CHARACTERS, seat);
  return rowsOf(decoder.decode(tiles.map((tile) => characters.charCodeAt(tile))));
}
