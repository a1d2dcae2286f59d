import { at, sum } from "@/engine";
import { CELLS, type Cell, cellAt, HEIGHT, ringsAround, WIDTH } from "../grid";
import { flood, wavesOf } from "../position";
import { type Colour, isUnowned } from "../tiles";
import { ME, OPPONENT, type Turn } from "./play";
import { bestColour } from "./simple";

const CENTRE = cellAt((WIDTH - 1) / 2, (HEIGHT - 1) / 2);
/** What a cell is worth, next to one that is a step nearer to where the bot is heading. */
const FADE_FROM_CENTRE = 0.86;
const FADE_FROM_OPPONENT = 0.82;
/** Next to nothing, yet enough to pick the largest gain once no cell is in dispute. */
const OUT_OF_REACH = 1e-9;

const WORTH_BY_CENTRE = worthsAround([CENTRE], () => true, FADE_FROM_CENTRE);

/** Takes the largest gain, but a cell counts for more the nearer it is to the centre. */
export function headForTheCentre({ position, legal }: Turn): Colour {
  return bestColour(legal, (colour) =>
    totalWorth(wavesOf(position, ME, colour).flat(), WORTH_BY_CENTRE),
  );
}

/** Counts its gain and its new shore, and each cell for more the nearer the opponent is to it. */
export function headForTheOpponent({ position, legal }: Turn): Colour {
  const isOpen = (cell: Cell): boolean => isUnowned(position.tiles[cell]);
  const worths = worthsAround(at(position.players, OPPONENT).shore, isOpen, FADE_FROM_OPPONENT);
  return bestColour(legal, (colour) => {
    const gained = wavesOf(position, ME, colour).flat();
    const { shore } = at(flood(position, ME, colour).players, ME);
    return totalWorth(gained, worths) + totalWorth(shore, worths);
  });
}

/** By cell: 1 at the goal, and less with each step away from it over open cells. */
function worthsAround(
  goal: readonly Cell[],
  isOpen: (cell: Cell) => boolean,
  fade: number,
): Float64Array {
  const worths = new Float64Array(CELLS.length).fill(OUT_OF_REACH);
  let worth = 1;
  for (const ring of ringsAround(goal, isOpen)) {
    for (const cell of ring) worths[cell] = worth;
    worth *= fade;
  }
  return worths;
}

function totalWorth(cells: readonly Cell[], worths: Float64Array): number {
  return sum(cells.map((cell) => at(worths, cell)));
}
