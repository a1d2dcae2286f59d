import {
  blocksOverHoles,
  bumpiness,
  columnEdges,
  columnHeights,
  holes,
  landingHeight,
  rowEdges,
  rowsWithHoles,
  wells,
} from "./measures";
import type { Strategy } from "./play";
import { type Cost, cheapest, cheapestWithNext } from "./search";

// Putting each square as low as it can go is perfect play at level 0. So the two bots of Wood 2
// each spoil it in their own way, and a beginner can overtake them before passing the trial.
const PIECES_PER_FUMBLE = 10;
const SLOUCH_REACH = 3;

const CELLAR_ROWS = 9;

function minimising(cost: Cost): Strategy {
  return (stack, piece) => cheapest(stack, piece, cost);
}

export const plumb = minimising(landingHeight);

export const butterfingers: Strategy = (stack, piece, random) =>
  random.int(PIECES_PER_FUMBLE) === 0 ? piece : cheapest(stack, piece, landingHeight);

export const slouch: Strategy = (stack, piece) =>
  cheapest(stack, piece, (landing, goal) => {
    const isInReach = Math.abs(goal.column - piece.column) <= SLOUCH_REACH;
    return isInReach ? landingHeight(landing, goal) : Number.POSITIVE_INFINITY;
  });

export const plasterer = minimising(({ stack }) => bumpiness(columnHeights(stack)) + holes(stack));

export const sweeper = minimising(
  (landing, piece) => landingHeight(landing, piece) - 4 * landing.cleared.length,
);

/** Keeps off any column with a hole in it, so that the hole opens again when rows vanish. */
export const roofer = minimising(
  ({ stack }) => 12 * blocksOverHoles(stack) + holes(stack) + rowEdges(stack),
);

export const mason = minimising((landing, piece) => {
  const { stack } = landing;
  return landingHeight(landing, piece) + 3 * holes(stack) + bumpiness(columnHeights(stack));
});

export const grouter = minimising((landing, piece) => {
  const { stack } = landing;
  return landingHeight(landing, piece) + 4 * holes(stack) + wells(columnHeights(stack));
});

export const architect = minimising((landing, piece) => {
  const heights = columnHeights(landing.stack);
  const roughness = bumpiness(heights) + wells(heights);
  return 2 * landingHeight(landing, piece) + 8 * holes(landing.stack) + roughness;
});

/** Judges roughness by the edges between blocks and empty cells, as Pierre Dellacherie did. */
const survey: Cost = (landing, piece) => {
  const { stack, cleared } = landing;
  const edges = rowEdges(stack) + 3 * columnEdges(stack);
  const gaps = 3 * (holes(stack) + rowsWithHoles(stack)) + wells(columnHeights(stack));
  return 2 * landingHeight(landing, piece) - cleared.length + edges + gaps;
};

/**
 * Surveys only the bottom of the well, where a good game is played. That is enough until a run of
 * bad pieces lifts the stack out of its sight, which happens in most games of 1,000 rows.
 */
export const cellarer = minimising((landing, piece) =>
  survey({ ...landing, stack: landing.stack.slice(0, CELLAR_ROWS) }, piece),
);

export const surveyor: Strategy = (stack, piece) => cheapestWithNext(stack, piece, survey);
