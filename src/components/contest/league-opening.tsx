import type { ReactElement } from "react";
import type { LadderOverview } from "@/api/types";
import { LocalTime } from "../ui/local-time";

/** When a closed league opens. One that is due after its contest's deadline never does. */
export function LeagueOpening({
  ladder: { contest },
  opensAt,
}: {
  ladder: LadderOverview;
  opensAt: string;
}): ReactElement {
  if (contest && opensAt >= contest.endsAt) return <>Stays closed</>;
  return (
    <>
      Opens <LocalTime time={opensAt} />
    </>
  );
}
