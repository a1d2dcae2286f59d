import { duel, type Game, risingLeagues, STANDARD_LIMITS } from "@/engine";
import type { Frame } from "./frame";
import { rules } from "./rules";
import type { State } from "./rules/state";
import { view } from "./view";

export const crystalRush: Game<State, Frame> = {
  id: "crystal-rush",
  name: "Crystal Rush",
  tagline: "Send five robots down the mine, find the hidden ore, and mind where you dig.",
  seats: [2],
  options: {},
  // The rules are the same in every league. Only the boss changes.
  leagues: risingLeagues(
    { options: {}, limits: STANDARD_LIMITS, gate: duel("rusty") },
    { gate: duel("echo") },
    { gate: duel("skimmer") },
    { gate: duel("hermit") },
    { gate: duel("baroness") },
  ),
  houseBots: [
    { name: "rusty", description: "Digs up the odd crystal between long naps." },
    { name: "echo", description: "Maps the mine with radars, and trusts every hole." },
    { name: "skimmer", description: "Takes one ore from each vein, and never digs a hole twice." },
    { name: "hermit", description: "Lays traps, and shuns every hole that you have stood by." },
    { name: "baroness", description: "Mines fast, baits rich veins with traps, and avoids yours." },
    { name: "pothole", description: "Digs up the doorstep of the base.", league: "wood-2" },
    { name: "pebble", description: "Digs wherever the fancy takes it.", league: "wood-1" },
    { name: "furrow", description: "Ploughs the mine in straight rows.", league: "wood-1" },
    { name: "truffle", description: "Digs blind, but remembers its finds.", league: "wood-1" },
    {
      name: "homebody",
      description: "Maps the ground near the base, and guesses the rest.",
      league: "bronze",
    },
    { name: "gusto", description: "Mines at full tilt, and fears no trap.", league: "silver" },
    { name: "fuse", description: "Lines the base with traps, and waits.", league: "gold" },
    { name: "magpie", description: "Guards its veins with pure bluff.", league: "gold" },
    {
      name: "motherlode",
      description: "Weighs every trip, and keeps veins back for the end.",
      league: "legend",
    },
  ],
  rules: [rules],
  view,
};
