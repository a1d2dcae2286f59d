import { type Game, type LeagueRules, STANDARD_LIMITS } from "@/engine";
import type { Frame } from "./frame";
import { rules } from "./rules";
import type { State } from "./rules/state";
import { view } from "./view";

const WALLS = 500;

function league(boss: string, walls: number): LeagueRules {
  const limits = { ...STANDARD_LIMITS, matchMs: 60_000 };
  return { options: { walls }, limits, gate: { kind: "duel", boss } };
}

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
  leagues: {
    "wood-2": league("cobarde", 0),
    "wood-1": {
      ...league("hiedra", WALLS),
      news: `The board now has ${WALLS} wall cells, which are listed in your first input.`,
    },
    bronze: league("reina", WALLS),
  },
  houseBots: [
    {
      name: "dummy",
      league: "wood-2",
      description: "Goes right if it can, or else down, left or up.",
    },
    { name: "cazador", league: "wood-2", description: "The hunter. Always steps toward you." },
    { name: "cobarde", description: "The coward. Always steps away from you." },
    {
      name: "caracol",
      league: "wood-1",
      description: "The snail. Follows walls, even into a dead end.",
    },
    { name: "hiedra", description: "The ivy. Clings to walls, and grows toward the most room." },
    {
      name: "toro",
      league: "bronze",
      description: "The bull. Charges at you to box you in early.",
    },
    {
      name: "zorro",
      league: "silver",
      description: "The fox. Grabs territory, but wastes some of it.",
    },
    { name: "reina", description: "The queen. Fights for territory, then uses nearly every cell." },
  ],
  rules: [rules],
  view,
};
