import { duel, type Game, type Limits, risingLeagues } from "@/engine";
import type { Frame } from "./frame";
import { rules } from "./rules";
import type { State } from "./rules/state";
import { view } from "./view";

const TRIAL_ROWS = 100;

/** A bot may spend its time as it likes: no piece has a limit of its own. */
function budgetOf(matchMs: number): Limits {
  return { matchMs, startIsFree: true, memoryMb: 64 };
}

export const tetris: Game<State, Frame> = {
  id: "tetris",
  name: "Tetris",
  tagline: "Steer each piece into the well, clear the rows, and keep your stack low.",
  seats: [1, 2],
  options: {
    rows: { kind: "integer", min: 1, max: 10_000, description: "How many rows end the game." },
  },
  leagues: risingLeagues(
    {
      options: { rows: TRIAL_ROWS },
      limits: budgetOf(500),
      gate: {
        kind: "trial",
        games: 10,
        goal: `clear ${TRIAL_ROWS} rows`,
        isPassed: ({ scores }) => scores.every((rows) => rows >= TRIAL_ROWS),
      },
    },
    {
      options: { rows: 100 },
      limits: budgetOf(2000),
      gate: duel("plumb"),
      news: "All seven pieces fall, and each input line now begins with the piece's letter. You have 2 seconds for the game.",
    },
    {
      options: { rows: 1000 },
      limits: budgetOf(10_000),
      gate: duel("roofer"),
      news: "The target is now 1,000 rows, and you have 10 seconds for the game.",
    },
    { gate: duel("cellarer") },
    { gate: duel("architect") },
  ),
  houseBots: [
    {
      name: "slouch",
      description: "Aims low, but won't carry a piece past three columns.",
      league: "wood-2",
    },
    {
      name: "butterfingers",
      description: "Aims well, and lets one piece in ten slip.",
      league: "wood-2",
    },
    {
      name: "plasterer",
      description: "Wants a smooth top, however high it gets.",
      league: "wood-1",
    },
    { name: "plumb", description: "Puts each piece as low as it can." },
    {
      name: "sweeper",
      description: "Clears a row whenever it can, whatever it leaves behind.",
      league: "bronze",
    },
    { name: "roofer", description: "Hates to cover a hole, and builds towers to avoid it." },
    { name: "mason", description: "Avoids holes, and keeps the top level.", league: "silver" },
    {
      name: "cellarer",
      description: "Keeps the lowest nine rows tidy, and never looks above them.",
    },
    { name: "grouter", description: "Fills narrow shafts before they get deep.", league: "gold" },
    { name: "architect", description: "Weighs height, holes, bumpiness and wells." },
    {
      name: "surveyor",
      description: "Measures every edge, looks a piece ahead, and keeps the lowest stack in town.",
      league: "legend",
    },
  ],
  rules: [rules],
  view,
};
