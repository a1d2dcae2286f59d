import type { ReactElement } from "react";
import type { ContestView } from "@/api/types";
import { Notice } from "@/components/ui/notice";

/** Tells a member why they have no place. */
export function EntryNotice({
  contest: { entryStatus },
}: {
  contest: ContestView;
}): ReactElement | null {
  if (entryStatus === null || entryStatus === "competing") return null;
  return (
    <Notice tone="info">
      {entryStatus === "out-of-competition"
        ? "You play out of competition: your bots are rated, but get no place and no mark."
        : `An organiser has ${entryStatus} your entry, so your bots do not play here.`}
    </Notice>
  );
}
