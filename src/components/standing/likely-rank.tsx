import type { ReactElement } from "react";
import type { SubmissionSummary } from "@/api/types";

export function LikelyRank({ place }: Pick<SubmissionSummary, "place">): ReactElement | null {
  if (!place?.likelyRanks) return null;
  const { low, high } = place.likelyRanks;
  if (low === high) return null;
  return (
    <p title="Nine times in ten, its true rank is in this range" className="text-sm text-muted">
      Rank {place.rank}, likely {low} to {high}
    </p>
  );
}
