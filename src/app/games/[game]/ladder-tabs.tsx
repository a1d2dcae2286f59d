"use client";

import { Trophy } from "lucide-react";
import { usePathname, useSearchParams } from "next/navigation";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { client } from "@/api/client";
import type { ContestView, LadderOverview } from "@/api/types";
import { gamePath } from "@/components/addresses";
import { Countdown } from "@/components/contest/countdown";
import { LadderNotices } from "@/components/contest/ladder-notices";
import { Link } from "@/components/ui/link";
import { NavLink } from "@/components/ui/nav-link";

const TABS = [
  ["", "Play"],
  ["/editor", "Editor"],
  ["/versions", "Versions"],
  ["/leaderboard", "Leaderboard"],
  ["/matches", "Matches"],
] as const;

const REFRESH_MS = 60_000;

/** A layout is not told the query string, so the browser picks the ladder from all the game's. */
export function LadderTabs({
  standing,
  contests,
}: {
  standing: LadderOverview;
  contests: LadderOverview[];
}): ReactElement {
  const slug = useSearchParams().get("ladder");
  const ladder = useFresh(contests.find((other) => other.ladder === slug) ?? standing);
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
      <LadderNotices ladder={ladder} />
    </>
  );
}

/** A player may sit in the editor for hours, while a contest's deadline moves or its board freezes. */
function useFresh(initial: LadderOverview): LadderOverview {
  const [fresh, setFresh] = useState<LadderOverview | null>(null);
  const { ladder } = initial;
  // A change of tab is a reason to look again. The first has only just come from the server.
  const path = usePathname();
  const isFirstTab = useRef(true);
  useEffect(() => {
    const look = (): void => {
      // If the server can't be reached, what is on show stays until the next look.
      if (!document.hidden) client.contests.get.query({ ladder }).then(setFresh, () => {});
    };
    if (!isFirstTab.current) look();
    isFirstTab.current = false;
    const timer = setInterval(look, REFRESH_MS);
    return () => clearInterval(timer);
  }, [ladder, path]);
  return fresh?.ladder === ladder ? fresh : initial;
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
