"use client";

import { Trophy } from "lucide-react";
import { useSearchParams } from "next/navigation";
import type { ReactElement, ReactNode } from "react";
import type { ContestView, LadderOverview } from "@/api/types";
import { gamePath } from "@/components/addresses";
import { Announcements } from "@/components/contest/announcements";
import { Countdown } from "@/components/contest/countdown";
import { LadderNotices } from "@/components/contest/ladder-notices";
import { CurrentContest } from "@/components/contest/submission-window";
import { useCurrentLadder } from "@/components/contest/use-current-ladder";
import { Link } from "@/components/ui/link";
import { NavLink } from "@/components/ui/nav-link";

const TABS = [
  ["", "Play"],
  ["/editor", "Editor"],
  ["/versions", "Versions"],
  ["/leaderboard", "Leaderboard"],
  ["/matches", "Matches"],
] as const;

interface Props {
  standing: LadderOverview;
  contests: LadderOverview[];
  children: ReactNode;
}

/** A layout is not told the query string, so the browser picks the ladder from all the game's. */
export function LadderShell({ standing, contests, children }: Props): ReactElement {
  const slug = useSearchParams().get("ladder");
  const ladder = useCurrentLadder(contests.find((other) => other.ladder === slug) ?? standing);
  return (
    <>
      {ladder.contest && <ContestBanner ladder={ladder} contest={ladder.contest} />}
      <nav aria-label={ladder.name} className="flex flex-wrap border-b-2">
        {TABS.map(([tab, label]) => (
          <NavLink key={tab} href={gamePath(ladder, tab)}>
            {label}
          </NavLink>
        ))}
      </nav>
      <Announcements ladder={ladder} />
      <LadderNotices ladder={ladder} />
      <CurrentContest value={ladder.contest}>{children}</CurrentContest>
    </>
  );
}

function ContestBanner({
  ladder,
  contest,
}: {
  ladder: LadderOverview;
  contest: ContestView;
}): ReactElement {
  const mustJoin = contest.needsCode && !contest.isMember && contest.phase !== "over";
  return (
    <aside
      aria-label="Contest"
      className="flex flex-wrap items-center gap-x-5 gap-y-1 rounded-xl border-2 border-on-sun bg-sun px-4 py-2 text-on-sun"
    >
      <Link
        href={`/contests/${ladder.ladder}`}
        className="flex items-center gap-2 text-lg font-extrabold wrap-anywhere hover:underline"
      >
        <Trophy size={20} /> <bdi>{contest.name}</bdi>
      </Link>
      <b className="grow">
        <Countdown contest={contest} />
      </b>
      {mustJoin && (
        <Link href={`/contests/${ladder.ladder}`} className="text-sm font-bold underline">
          Join with the code to submit
        </Link>
      )}
      <Link href={`/games/${ladder.game}`} className="text-sm underline">
        Go to the open ladder
      </Link>
    </aside>
  );
}
