import { at, type Values } from "@/engine";
import type { Summary } from "./summary";

/** What can be asked of a match, by full name: `turns`, `map.width`, `player.depth`. */
export type Facts = Map<string, number | string>;

/** A short name means the first of these that has it. */
const PREFIXES = ["", "map.", "test.", "player."];

function prefixed(prefix: string, values: Values): [string, number | string][] {
  return Object.entries(values).map(([name, value]) => [prefix + name, value]);
}

/** `names` go with the match's bots. With the index of one, that bot's own facts are added. */
export function factsOf(summary: Summary, names: readonly string[], index?: number): Facts {
  const { seed, turns, bots, map, testData } = summary;
  return new Map([
    ...prefixed("", { seed, seats: bots.length, turns }),
    ...(index === undefined ? [] : ownFacts(summary, names, index)),
    ...prefixed("map.", map),
    ...prefixed("test.", testData),
  ]);
}

function ownFacts(
  { bots }: Summary,
  names: readonly string[],
  index: number,
): [string, number | string][] {
  const { seat, rank, score, fault, firstMs, meanMs, longestMs, playerData } = at(bots, index);
  const opponents = new Set(names.filter((name) => name !== names[index]));
  const opponent = opponents.size > 0 ? [...opponents].sort().join(", ") : null;
  const own = { opponent, seat, rank, score, fault: fault ?? "none", firstMs, meanMs, longestMs };
  return [
    ...Object.entries(own).filter((fact): fact is [string, number | string] => fact[1] !== null),
    ...prefixed("player.", playerData),
  ];
}

export function factNamed(facts: Facts, name: string): number | string | undefined {
  return PREFIXES.map((prefix) => facts.get(prefix + name)).find((fact) => fact !== undefined);
}
