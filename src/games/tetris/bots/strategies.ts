import {
  bumpiness,
  columnEdges,
  columnHeights,
  holes,
  landingHeight,
  rowEdges,
  wells,
} from "./measures";
import type { Strategy } from "./play";
import { type Cost, cheapest, lookingAhead } from "./search";

// Putting each square as low as it can go is perfect play at level 0. So the two bots of Wood 2
// each spoil it in their own way, and a beginner can overtake them before passing the trial.
const PIECES_PER_FUMBLE = 10;
const SLOUCH_REACH = 3;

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

export const roofer = minimising(
  (landing, piece) => landingHeight(landing, piece) + 4 * holes(landing.stack),
);

export const architect = minimising((landing, piece) => {
  const heights = columnHeights(landing.stack);
  const roughness = bumpiness(heights) + wells(heights);
  return 2 * landingHeight(landing, piece) + 8 * holes(landing.stack) + roughness;
});

/** Judges roughness by the edges between blocks and empty cells, as Pierre Dellacherie did. */
const survey: Cost = (landing, piece) => {
  const { stack, cleared } = landing;
  const edges = rowEdges(stack) + 3 * columnEdges(stack);
  const gaps = 2.5 * holes(stack) + wells(columnHeights(stack));
  return 1.5 * landingHeight(landing, piece) - cleared.length + edges + gaps;
};

export const surveyor = minimising(survey);

export const planner: Strategy = (stack, piece) => lookingAhead(stack, piece, survey);

export const tiler = minimising(
  (landing, piece) => landingHeight(landing, piece) + holes(landing.stack),
);

export const joiner = minimising(
  (landing, piece) => landingHeight(landing, piece) + rowEdges(landing.stack),
);

export const mason = minimising(
  (landing, piece) =>
    landingHeight(landing, piece) +
    4 * holes(landing.stack) +
    bumpiness(columnHeights(landing.stack)) / 4,
);
