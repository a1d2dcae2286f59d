import type { ReactElement } from "react";
import type { LadderOverview, LeagueView } from "@/api/types";
import { gamePath } from "@/components/addresses";
import { LeagueOpening } from "@/components/contest/league-opening";
import { countOf } from "@/components/format";
import { LeagueBadge } from "@/components/ui/league-badge";
import { Link } from "@/components/ui/link";
import { Tag } from "@/components/ui/tag";
import { LEAGUE_NAMES, type League } from "@/engine";

/** The leagues and what guards each. Choosing one shows its rules. */
export function LeagueLadder({
  ladder,
  current,
}: {
  ladder: LadderOverview;
  current: League;
}): ReactElement {
  return (
    <nav aria-label="Rules by league">
      <ol className="grid grid-cols-2 gap-3 lg:flex lg:gap-0">
        {ladder.leagues.map(({ league, bots, gate, champion, opensAt }) => (
          <li key={league} className="group flex min-w-0 lg:flex-auto lg:basis-0">
            <Link
              href={gamePath(ladder, "", { league })}
              scroll={false}
              aria-current={league === current || undefined}
              className="panel relative min-w-0 grow space-y-2 p-3 hover:border-control aria-[current]:border-control aria-[current]:shadow-[0_4px_0] aria-[current]:shadow-drop"
            >
              <p className="flex items-center gap-2">
                <LeagueBadge league={league} size={36} />
                <span className="grow">
                  <b className="block text-lg leading-tight font-extrabold">
                    {LEAGUE_NAMES[league]}
                  </b>
                  <span className="block text-xs text-muted">
                    {opensAt ? (
                      <LeagueOpening ladder={ladder} opensAt={opensAt} />
                    ) : (
                      countOf(bots, "bot")
                    )}
                  </span>
                </span>
                {ladder.mine?.league === league && (
                  <span className="absolute -top-3.5 right-3">
                    <Tag tone="sun">You are here</Tag>
                  </span>
                )}
              </p>
              <p className="text-sm text-muted wrap-anywhere">
                <WayUp gate={gate} champion={champion} />
              </p>
            </Link>
            <div className="rungs mt-6 w-[1.9rem] shrink-0 text-edge group-last:hidden max-lg:hidden" />
          </li>
        ))}
      </ol>
    </nav>
  );
}

function WayUp({ gate, champion }: Pick<LeagueView, "gate" | "champion">): ReactElement {
  if (champion) {
    return (
      <>
        <b className="text-ink">Champion: {champion.name}.</b> {champion.description}
      </>
    );
  }
  if (!gate) return <>The top of this ladder. From here on, play for rank 1.</>;
  if (gate.kind === "trial") {
    return (
      <>
        <b className="text-ink">Solo trial.</b> Your bot must {gate.goal} in each of {gate.games}{" "}
        games.
      </>
    );
  }
  return (
    <>
      <b className="text-ink">Boss: {gate.boss.name}.</b> {gate.description}
    </>
  );
}
