import type { SubmissionSummary } from "@/api/types";
import { at } from "@/engine";

interface Pair {
  newId: number;
  oldId: number;
}

/**
 * Fills in what is not chosen of a pair, from at least two versions with the newest first.
 * A rejected version is taken only when there is no other.
 */
export function choosePair(versions: SubmissionSummary[], chosen: Partial<Pair>): Pair {
  const ids = versions.map(({ id }) => id);
  const working = versions.filter(({ status }) => status !== "rejected").map(({ id }) => id);
  const offered = [...new Set([...working, ...ids])].filter((id) => id !== chosen.oldId);
  const newId = chosen.newId ?? Math.max(...offered.slice(0, chosen.oldId ? 1 : 2));
  const others = offered.filter((id) => id !== newId);
  return { newId, oldId: chosen.oldId ?? working.find((id) => id < newId) ?? at(others, 0) };
}
