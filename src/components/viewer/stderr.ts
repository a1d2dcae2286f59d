import type { StderrEntry } from "@/engine";

/** Starts the entry that stands for every turn up to the next entry. Stored logs have only this. */
const GAP = "[Some turns are left out here";

/** What a bot printed on a turn, or null if the turn was cut from its log. */
export function stderrAt(log: readonly StderrEntry[], turn: number): string | null {
  if (log.findLast((entry) => entry.turn <= turn)?.text.startsWith(GAP)) return null;
  return log.flatMap((entry) => (entry.turn === turn ? entry.text : [])).join("");
}
