import { type Game, STANDARD_LIMITS } from "@/engine";
import type { Frame } from "./frame";
import { rules } from "./rules";
import type { State } from "./rules/state";
import { view } from "./view";
import { WALLS_OPTION } from "./walls";

export const hexFlood: Game<State, Frame> = {
  id: "hex-flood",
  name: "Hex Flood",
  tagline: "Pick a colour, spill across the hexagons, and cut the other flood off.",
  seats: [2],
  options: { walls: WALLS_OPTION },
  leagues: {
    "wood-2": {
      options: { walls: "none" },
      limits: STANDARD_LIMITS,
      gate: { kind: "duel", boss: "drizzle" },
    },
    "wood-1": {
      options: { walls: "islands" },
      limits: STANDARD_LIMITS,
      gate: { kind: "duel", boss: "guzzler" },
      news: "The board now has walls, shown as # in the input. No flood can take or cross them.",
    },
    bronze: {
      options: { walls: "random" },
      limits: STANDARD_LIMITS,
      gate: { kind: "duel", boss: "monsoon" },
      news: "The walls now change from match to match, among six published layouts.",
    },
  },
  houseBots: [
    { name: "drizzle", description: "Falls where it may: any legal colour will do." },
    { name: "rainbow", league: "wood-2", description: "Goes through the colours in order." },
    { name: "guzzler", description: "Always swallows the most cells it can." },
    { name: "beaver", league: "wood-1", description: "Dams you up by holding your best colour." },
    { name: "delta", league: "bronze", description: "Fans out to make its shore long." },
    { name: "monsoon", description: "Looks ahead, and counts the cells it would reach first." },
    { name: "undertow", league: "silver", description: "Plans two moves, and slips behind you." },
  ],
  rules: [rules],
  view,
};
