import type { Point, RulesLeague } from "@/engine";

export const SEATS = [0, 1] as const;
export const LAST_TURN = 220;

export const MAP = { width: 17630, height: 9000 } as const;
export const CENTRE: Point = { x: MAP.width / 2, y: MAP.height / 2 };
/** How far off the map a monster can be without being removed. */
export const OUTER_MARGIN = 800;

/** By seat. */
export const BASES: readonly Point[] = [
  { x: 0, y: 0 },
  { x: MAP.width, y: MAP.height },
];
export const BASE = { health: 3, strikeRadius: 300, zoneRadius: 5000, sight: 6000 } as const;

export const HEROES_PER_PLAYER = 3;
export const HERO = { speed: 800, reach: 800, damage: 2, sight: 2200 } as const;
export const MONSTER_SPEED = 400;

export const SPELL_COST = 10;
export const WIND = { radius: 1280, push: 2200 } as const;
/** How far SHIELD and CONTROL reach. */
export const SPELL_RANGE = 2200;
export const SHIELD_TURNS = 12;

export type Spell = "WIND" | "SHIELD" | "CONTROL";

/** All that differs between the leagues. */
interface RuleSet {
  hasFog: boolean;
  spells: readonly Spell[];
  wildManaBreaksTies: boolean;
}

export const RULE_SETS: Readonly<Record<RulesLeague, RuleSet>> = {
  "wood-2": { hasFog: false, spells: [], wildManaBreaksTies: false },
  "wood-1": { hasFog: true, spells: ["WIND"], wildManaBreaksTies: true },
  bronze: { hasFog: true, spells: ["WIND", "SHIELD", "CONTROL"], wildManaBreaksTies: true },
};
