import { ArrowDown } from "lucide-react";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import { capabilities, currentUser, pageLadder } from "@/app/lookups";
import { type PageProps, queryLeague } from "@/app/query";
import { IfOpen } from "@/components/contest/submission-window";
import { at, LEAGUE_NAMES } from "@/engine";
import { LeagueLadder } from "./league-ladder";
import { Statement } from "./statement";
import { Workbench } from "./workbench";

export default async function GamePage(props: PageProps<"game">): Promise<ReactElement> {
  const ladder = await pageLadder(props);
  const { game, mine } = ladder;
  const league =
    queryLeague((await props.searchParams).league, ladder) ??
    mine?.league ??
    at(ladder.leagues, 0).league;
  const { games } = await api();
  return (
    <div className="space-y-8">
      <LeagueLadder ladder={ladder} current={league} />
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,1fr)_26rem]">
        <article className="panel p-5 sm:p-8">
          <div className="mb-4 flex items-center justify-between gap-2">
            <p className="eyebrow">The rules in {LEAGUE_NAMES[league]}</p>
            <IfOpen>
              <a href="#submit" className="button button-small lg:hidden">
                Submit <ArrowDown size={15} />
              </a>
            </IfOpen>
          </div>
          <Statement ladder={ladder} league={league} />
        </article>
        <Workbench
          ladder={ladder}
          starters={await games.starters({ game, ladder: ladder.ladder, league })}
          languages={(await capabilities()).languages}
          isSignedIn={(await currentUser()) !== null}
        />
      </div>
    </div>
  );
}
