import { duel, type Game, risingLeagues, STANDARD_LIMITS } from "@/engine";
import type { Frame } from "./frame";
import { rules } from "./rules";
import type { State } from "./rules/state";
import { view } from "./view";

const WALLS = 500;

export const tron: Game<State, Frame> = {
  id: "tron",
  name: "Tron",
  tagline: "Ride a light cycle, wall your rival in with its trail, and be the last one moving.",
  seats: [2],
  options: {
    walls: {
      kind: "integer",
      min: 0,
      max: 5000,
      shortFlag: "w",
      description: "how many cells are walls",
    },
  },
  leagues: risingLeagues(
    {
      options: { walls: 0 },
      limits: { ...STANDARD_LIMITS, matchMs: 60_000 },
      gate: duel("cobarde"),
    },
    {
      options: { walls: WALLS },
      gate: duel("hiedra"),
      news: `The board now has ${WALLS} wall cells, which are listed in your first input.`,
    },
    { gate: duel("toro") },
    { gate: duel("zorro") },
    { gate: duel("reina") },
  ),
  houseBots: [
    { name: "mosca", league: "wood-2", description: "The fly. Buzzes about at random." },
    { name: "cobarde", description: "The coward. Always steps away from you." },
    {
      name: "dummy",
      league: "wood-1",
      description: "Goes right if it can, or else down, left or up.",
    },
    { name: "cazador", league: "wood-1", description: "The hunter. Always steps toward you." },
    {
      name: "caracol",
      league: "wood-1",
      description: "The snail. Follows walls, even into a dead end.",
    },
    { name: "hiedra", description: "The ivy. Clings to walls, and grows toward the most room." },
    {
      name: "galgo",
      league: "bronze",
      description: "The greyhound. Chases your tail, and so is easy to cut off.",
    },
    { name: "toro", description: "The bull. Charges at you to box you in early." },
    {
      name: "lobezno",
      league: "silver",
      description: "The wolf cub. Charges, and counts territory at the last moment.",
    },
    {
      name: "zorro",
      description: "The fox. Lies low, then grabs territory, but wastes some of it.",
    },
    {
      name: "tarantula",
      league: "gold",
      description: "The spider. Waits in the middle of the board for you to come near.",
    },
    { name: "reina", description: "The queen. Fights for territory, then uses nearly every cell." },
    {
      name: "aguila",
      league: "legend",
      description: "The eagle. Plays out both cycles' next ten moves before it picks one.",
    },
  ],
  rules: [rules],
  view,
};
