import { type Game, type LeagueRules, STANDARD_LIMITS } from "@/engine";
import type { Frame } from "./frame";
import { rules } from "./rules";
import type { State } from "./rules/state";
import { view } from "./view";

function league(boss: string, news?: string): LeagueRules {
  return { options: {}, limits: STANDARD_LIMITS, gate: { kind: "duel", boss }, news };
}

export const spiderAttack: Game<State, Frame> = {
  id: "spider-attack",
  name: "Spider Attack",
  tagline: "Guard your base with three heroes, and send the spiders next door.",
  seats: [2],
  options: {},
  leagues: {
    "wood-2": league("dozy"),
    "wood-1": league(
      "gale",
      "Fog hides what is far from your base and heroes, you can cast WIND, and wild mana breaks ties.",
    ),
    bronze: league("trident", "You can cast SHIELD and CONTROL, and so can your opponent."),
  },
  houseBots: [
    { name: "dozy", description: "One hero guards the base. The other two are asleep." },
    { name: "gale", description: "Stays at home, and blows away what it cannot kill in time." },
    { name: "trident", description: "Two heroes defend, while the third herds spiders at you." },
    {
      name: "scamper",
      description: "Runs after whichever spider is nearest, harmless or not.",
      league: "wood-2",
    },
    {
      name: "forager",
      description: "Leaves one hero in goal and sends two to gather wild mana.",
      league: "wood-1",
    },
    {
      name: "rampart",
      description: "Never attacks. It holds its base and plays for the tie-break.",
      league: "bronze",
    },
    {
      name: "tempest",
      description: "Saves up mana in midfield, then spends it all at your door.",
      league: "silver",
    },
  ],
  rules: [rules],
  view,
};
