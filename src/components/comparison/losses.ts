import type { ComparisonView } from "@/api/types";
import { at } from "@/engine";

interface LossFilter {
  seriesId: number;
  submissionId: number;
  result: "loss";
  before: number;
}

/** Picks the new version's losses, but for those that the comparison's result does not count. */
export function countedLosses({ id, entrants, lastCountedId }: ComparisonView): LossFilter {
  const { submissionId } = at(entrants, 0);
  return { seriesId: id, submissionId, result: "loss", before: (lastCountedId ?? 0) + 1 };
}
