import { at, sum, type Values } from "@/engine";
import { CELLS } from "../grid";
import type { State } from "./state";

/** Two moves from the base, and a dig beside them. */
const LAST_NEAR_COLUMN = 9;

export function map({ ore }: State): Values {
  const veins = CELLS.map(({ x, index }) => ({ x, amount: at(ore, index) })).filter(
    ({ amount }) => amount > 0,
  );
  const total = sum(ore);
  return {
    ore: total,
    oreCells: veins.length,
    nearOre: sum(veins.map(({ x, amount }) => (x <= LAST_NEAR_COLUMN ? amount : 0))),
    oreDistance: Math.round((10 * sum(veins.map(({ x, amount }) => x * amount))) / total) / 10,
  };
}
