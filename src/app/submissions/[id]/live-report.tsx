"use client";

import type { ReactElement } from "react";
import type { LeagueView } from "@/api/types";
import { withQuery } from "@/components/addresses";
import { MatchList } from "@/components/match-list";
import { Section } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { GateCard } from "./gate-card";
import { Place } from "./place";
import { Promotion } from "./promotion";
import { Setbacks } from "./setbacks";
import { Steps } from "./steps";
import { type MatchQuery, type Progress, useLiveReport } from "./use-live-report";

interface Props {
  initial: Progress;
  matchQuery: MatchQuery;
  leagues: LeagueView[];
}

export function LiveReport({ initial, matchQuery, leagues }: Props): ReactElement {
  const { report, matches, isCutOff } = useLiveReport(initial, matchQuery);
  const { id, game, player, gates, stage } = report;
  const lastPassed = gates.findLast(({ verdict }) => verdict === "passed");
  const gateKind = leagues.find(({ league }) => league === report.league)?.gate?.kind;
  const allMatches = (
    <Link href={withQuery(`/games/${game}/matches`, { submission: id })} className="link">
      See all
    </Link>
  );
  return (
    <>
      {isCutOff && (
        <Notice tone="info">The server can't be reached, so this may be out of date.</Notice>
      )}
      {stage !== "replaced" && <Steps report={report} gateKind={gateKind} />}
      <Setbacks report={report} />
      <div aria-live="polite" className="empty:hidden">
        {lastPassed && (
          <Promotion key={lastPassed.league} game={game} attempt={lastPassed} leagues={leagues} />
        )}
      </div>
      <div className="grid grid-cols-1 items-start gap-6 empty:hidden lg:grid-cols-[22rem_minmax(0,1fr)]">
        <Place report={report} />
        {gates.length > 0 && (
          <div className="space-y-4 only:col-span-full">
            {gates.toReversed().map((attempt) => (
              <GateCard
                key={attempt.league}
                attempt={attempt}
                name={player.name}
                isLive={stage === "gate"}
              />
            ))}
          </div>
        )}
      </div>
      {matches.length > 0 && (
        <Section title="Latest matches" action={allMatches}>
          <MatchList matches={matches} playerId={player.id} />
        </Section>
      )}
    </>
  );
}
