import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { LadderOverview, Status } from "@/api/types";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";

const STOPPED: Partial<Record<Status, string>> = {
  resting: "is resting, and so is off the board",
  rejected: "was rejected, and so is not on the board",
};

/** Tells a player who has submitted why they will not find themselves below. */
export async function OffTheBoard({
  ladder: { mine },
}: {
  ladder: LadderOverview;
}): Promise<ReactElement | null> {
  if (!mine) return null;
  const id = mine.activeId ?? mine.latestId;
  const { status, version, message, place } = await (await api()).submissions.status({ id });
  if (place?.rank) return null;
  const stopped = STOPPED[status];
  return (
    <Notice tone={stopped ? "bad" : "info"}>
      <p className="font-bold">
        Your version {version} {stopped ?? "is not on the board yet"}.
      </p>
      {message && <p>{message}</p>}
      <Link href={`/submissions/${id}`} className="link">
        {stopped ? "See what happened" : "Follow it"}
      </Link>
    </Notice>
  );
}
