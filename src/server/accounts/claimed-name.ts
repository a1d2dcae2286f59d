import type { Store } from "../context";
import { Refusal } from "../refusal";
import { cleanName, LONGEST_NAME } from "./names";
import { findPerson } from "./players";
import { whyReserved } from "./reserved-names";

const NAMELESS = "Player";

function shortened(text: string, length: number): string {
  return [...text.normalize("NFC")].slice(0, length).join("").trim();
}

function usableNames(claimed: string): string[] {
  // Names are public, and some providers give the e-mail address as one.
  if (claimed.normalize("NFKC").includes("@")) return [];
  try {
    return [cleanName(shortened(claimed, LONGEST_NAME))];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** The first usable one of a provider's names for someone, with a number after it if it is taken. */
export function nameForNewcomer(store: Store, claimed: string[]): string {
  const [wanted = NAMELESS] = claimed.flatMap(usableNames);
  let name = wanted;
  for (let number = 2; findPerson(store, name) || whyReserved(store, name); number++) {
    const suffix = ` ${number}`;
    name = shortened(wanted, LONGEST_NAME - suffix.length) + suffix;
  }
  return name;
}
