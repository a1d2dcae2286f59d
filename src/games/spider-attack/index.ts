import { duel, type Game, risingLeagues, STANDARD_LIMITS } from "@/engine";
import type { Frame } from "./frame";
import { rules } from "./rules";
import type { State } from "./rules/state";
import { view } from "./view";

export const spiderAttack: Game<State, Frame> = {
  id: "spider-attack",
  name: "Spider Attack",
  tagline: "Guard your base with three heroes, and send the spiders next door.",
  seats: [2],
  options: {},
  leagues: risingLeagues(
    { options: {}, limits: STANDARD_LIMITS, gate: duel("dozy") },
    {
      gate: duel("gale"),
      news: "Fog hides what is far from your base and heroes, you can cast WIND, and wild mana breaks ties.",
    },
    { gate: duel("picket"), news: "You can cast SHIELD and CONTROL, and so can your opponent." },
    { gate: duel("trident") },
    { gate: duel("tempest") },
  ),
  houseBots: [
    { name: "dozy", description: "One hero guards the base. The other two are asleep." },
    { name: "gale", description: "Stays at home, and blows away what it cannot kill in time." },
    {
      name: "picket",
      description: "Gathers wild mana at the edge of its zone, and never attacks.",
    },
    { name: "trident", description: "Two heroes defend, while the third herds spiders at you." },
    { name: "tempest", description: "Saves up mana in midfield, then spends it all at your door." },
    {
      name: "scarecrow",
      description: "Plants its heroes in front of the base, and hits what walks by.",
      league: "wood-2",
    },
    {
      name: "scamper",
      description: "Runs after whichever spider is nearest, harmless or not.",
      league: "wood-1",
    },
    {
      name: "forager",
      description: "Leaves one hero in goal and sends two to gather wild mana.",
      league: "wood-1",
    },
    {
      name: "warden",
      description: "Keeps one hero in goal, and two on a short leash.",
      league: "bronze",
    },
    {
      name: "rampart",
      description: "Never attacks. It holds its base and plays for the tie-break.",
      league: "silver",
    },
    {
      name: "poacher",
      description: "Holds its base with two heroes, while the third hunts on your land.",
      league: "gold",
    },
    {
      name: "maelstrom",
      description: "Two heroes blow at once, and a spider crosses your whole zone in a turn.",
      league: "legend",
    },
  ],
  rules: [rules],
  view,
};
