export const SEATS = [0, 1] as const;
export const TEAM_SIZE = 5;
export const LAST_TURN = 200;

export const MOVE_RANGE = 4;
export const DIG_RANGE = 1;
export const RADAR_RANGE = 4;
export const BLAST_RANGE = 1;
export const COOLDOWN = 5;

export const ITEMS = ["radar", "trap"] as const;
export type Item = (typeof ITEMS)[number];
export type Cargo = Item | "ore" | "nothing";

/** A buried item's code is also its entity type. */
export const CARGO_CODES: Readonly<Record<Cargo, number>> = {
  nothing: -1,
  radar: 2,
  trap: 3,
  ore: 4,
};
