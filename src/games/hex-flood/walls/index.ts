import type { ChoiceOption, Random } from "@/engine";
import type { Cell } from "../grid";
import { LAYOUTS } from "./layouts";
import { parseLayout, wallsIn } from "./parse";

export const WALLS_OPTION: ChoiceOption = {
  kind: "choice",
  description: "The walls: none, a published layout, or one that the seed picks (random).",
  choices: ["none", ...LAYOUTS.keys(), "random"],
  parseFile: parseLayout,
};

/** The wall cells for a value of the option: one of its choices, or a layout drawn in full. */
export function wallsFor(value: string, random: Random): Set<Cell> {
  if (value === "none") return new Set();
  const drawing = value === "random" ? random.pick([...LAYOUTS.values()]) : LAYOUTS.get(value);
  return wallsOf(drawing ?? value);
}

let namesByWalls: Map<string, string> | undefined;

/** The name of the layout that a value of the option gave these walls from. */
export function layoutName(value: string, walls: readonly Cell[]): string {
  if (value !== "random") return WALLS_OPTION.choices.includes(value) ? value : "custom";
  namesByWalls ??= new Map([...LAYOUTS].map(([name, drawing]) => [keyOf(wallsOf(drawing)), name]));
  return namesByWalls.get(keyOf(walls)) ?? "custom";
}

function keyOf(walls: Iterable<Cell>): string {
  return [...walls].sort((a, b) => a - b).join();
}

function wallsOf(drawing: string): Set<Cell> {
  const layout = parseLayout(drawing);
  if (!layout.ok) throw new Error(`This match's walls are damaged. ${layout.message}`);
  return wallsIn(layout.value);
}
