import { type Game, type LeagueRules, STANDARD_LIMITS } from "@/engine";
import type { Frame } from "./frame";
import { rules } from "./rules";
import type { State } from "./rules/state";
import { view } from "./view";

/** The rules are the same in every league. Only the boss changes. */
function guardedBy(boss: string): LeagueRules {
  return { options: {}, limits: STANDARD_LIMITS, gate: { kind: "duel", boss } };
}

export const crystalRush: Game<State, Frame> = {
  id: "crystal-rush",
  name: "Crystal Rush",
  tagline: "Send five robots down the mine, find the hidden ore, and mind where you dig.",
  seats: [2],
  options: {},
  leagues: {
    "wood-2": guardedBy("rusty"),
    "wood-1": guardedBy("echo"),
    bronze: guardedBy("baroness"),
  },
  houseBots: [
    { name: "rusty", description: "Digs up the odd crystal between long naps." },
    { name: "echo", description: "Maps the mine with radars, and trusts every hole." },
    { name: "baroness", description: "Mines fast, baits rich veins with traps, and avoids yours." },
    { name: "pebble", description: "Digs wherever the fancy takes it.", league: "wood-2" },
    { name: "furrow", description: "Ploughs the mine in straight rows.", league: "wood-2" },
    { name: "truffle", description: "Digs blind, but remembers its finds.", league: "wood-1" },
    { name: "fuse", description: "Lines the base with traps, and waits.", league: "bronze" },
    { name: "magpie", description: "Guards its veins with pure bluff.", league: "silver" },
  ],
  rules: [rules],
  view,
};
