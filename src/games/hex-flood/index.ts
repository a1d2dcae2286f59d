import { duel, type Game, risingLeagues, STANDARD_LIMITS } from "@/engine";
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
  leagues: risingLeagues(
    { options: { walls: "none" }, limits: STANDARD_LIMITS, gate: duel("drizzle") },
    {
      options: { walls: "islands" },
      gate: duel("guzzler"),
      news: "The board now has walls, shown as # in the input. No flood can take or cross them.",
    },
    {
      options: { walls: "random" },
      gate: duel("plughole"),
      news: "The walls now change from match to match, among six published layouts.",
    },
    { gate: duel("floodtide") },
    { gate: duel("monsoon") },
  ),
  houseBots: [
    { name: "drizzle", description: "Falls where it may: any legal colour will do." },
    { name: "trickle", league: "wood-2", description: "Takes as few cells as it can." },
    { name: "guzzler", description: "Always swallows the most cells it can." },
    { name: "rainbow", league: "wood-1", description: "Goes through the colours in order." },
    { name: "plughole", description: "Drains towards the centre of the board." },
    { name: "beaver", league: "bronze", description: "Dams you up by holding your best colour." },
    { name: "floodtide", description: "Rolls towards you, and takes what you are nearest to." },
    { name: "delta", league: "silver", description: "Fans out to make its shore long." },
    { name: "monsoon", description: "Looks ahead, and counts the cells it would reach first." },
    { name: "undertow", league: "gold", description: "Plans two moves, and slips behind you." },
    {
      name: "inundator",
      league: "legend",
      description: "Searches its moves and your replies, several turns deep.",
    },
  ],
  rules: [rules],
  view,
};
