import { InvalidArgumentError } from "commander";
import { type Facts, factNamed } from "./facts";

const LONGEST_CONDITION = 300;

/** Each is given the fact less the value, which for text is NaN. */
const COMPARISONS: Record<string, (lead: number) => boolean> = {
  "<": (lead) => lead < 0,
  "<=": (lead) => lead <= 0,
  ">": (lead) => lead > 0,
  ">=": (lead) => lead >= 0,
};

export interface Condition {
  name: string;
  operator: string;
  value: string;
}

export function parseCondition(text: string): Condition {
  if (text.length > LONGEST_CONDITION) {
    throw new InvalidArgumentError(`A condition has at most ${LONGEST_CONDITION} characters.`);
  }
  const [, name, operator, value] = /^([^<>=!]+)(<=|>=|!=|==?|<|>)(?![<>=])(.*)$/s.exec(text) ?? [];
  if (!name?.trim() || !operator || !value?.trim()) {
    throw new InvalidArgumentError(
      'Write a name, one of = != < <= > >=, and a value, all in quotes: "turns>100".',
    );
  }
  if (operator in COMPARISONS && !Number.isFinite(Number(value))) {
    throw new InvalidArgumentError(`A number must follow ${operator}.`);
  }
  return { name: name.trim(), operator, value: value.trim() };
}

/** A match that lacks the fact meets no condition on it. */
export function holds({ name, operator, value }: Condition, facts: Facts): boolean {
  const fact = factNamed(facts, name);
  if (fact === undefined) return false;
  const compare = COMPARISONS[operator];
  if (compare) return fact !== "" && compare(Number(fact) - Number(value));
  const isEqual = fact === (typeof fact === "number" ? Number(value) : value);
  return isEqual === (operator !== "!=");
}

export function spellConditions(conditions: readonly Condition[]): string {
  return conditions
    .map(({ name, operator, value }) => `${name} ${operator} ${value}`)
    .join(" and ");
}
