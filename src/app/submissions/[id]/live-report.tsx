"use client";

import { type ReactElement, useState } from "react";
import { client } from "@/api/client";
import type { LadderOverview, SubmissionReport } from "@/api/types";
import { gamePath } from "@/components/addresses";
import { CurrentContest } from "@/components/contest/submission-window";
import { MatchList } from "@/components/match-list";
import { Results } from "@/components/standing/results";
import { Section } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { LiveNotice } from "@/components/ui/live-notice";
import { useLive } from "@/components/use-live";
import { useRefreshed } from "@/components/use-refreshed";
import { isAbove, isPuzzle } from "@/engine";
import { FrequentFaults } from "./faults";
import { GateCard } from "./gate-card";
import { NextSteps } from "./next-steps";
import { Place } from "./place";
import { Promotion } from "./promotion";
import { loadRecord, type MatchRecord } from "./record";
import { Setbacks } from "./setbacks";
import { Steps } from "./steps";
import { Waiting } from "./waiting";

interface Props {
  initial: SubmissionReport;
  initialRecord: MatchRecord;
  ladder: LadderOverview;
}

export function LiveReport({ initial, initialRecord, ladder }: Props): ReactElement {
  const { leagues, contest } = ladder;
  const [report, setReport] = useState(initial);
  const { id, player, gates, stage, faults, isSuspended } = report;
  const interruption = useLive(client.submissions.watch, id, setReport);
  const { matches, outline } = useRefreshed(initialRecord, report, () =>
    loadRecord(report, {
      matches: client.matches.list.query,
      history: client.games.ratingHistory.query,
      breakdown: client.submissions.breakdown.query,
    }),
  );
  // A bot that has passed may still be waiting for the league above to open.
  const lastPassed = gates.findLast(
    ({ verdict, league }) => verdict === "passed" && isAbove(report.league, league),
  );
  const lastAttempt = gates.at(-1);
  const gateKind = leagues.find(({ league }) => league === report.league)?.gate?.kind;
  const allMatches = (
    <Link href={gamePath(report, "/matches", { submission: id })} className="link">
      See all
    </Link>
  );
  return (
    <>
      <LiveNotice about={interruption} />
      {faults?.isTelling && (
        <CurrentContest value={contest}>
          <FrequentFaults faults={faults} />
        </CurrentContest>
      )}
      {stage !== "replaced" && !isSuspended && <Steps report={report} gateKind={gateKind} />}
      <Waiting report={report} />
      <Setbacks report={report} />
      <div aria-live="polite" className="empty:hidden">
        {lastPassed && (
          <Promotion key={lastPassed.league} bot={report} attempt={lastPassed} leagues={leagues} />
        )}
      </div>
      {lastAttempt?.advice && (
        <NextSteps report={report} attempt={lastAttempt} advice={lastAttempt.advice} />
      )}
      <div className="grid grid-cols-1 items-start gap-6 empty:hidden lg:grid-cols-[22rem_minmax(0,1fr)]">
        <Place report={report} isPuzzle={isPuzzle(ladder)} />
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
      {outline.stints.length > 0 && !isPuzzle(ladder) && (
        <Section title="Results">
          <Results bot={report} outline={outline} />
        </Section>
      )}
      {matches.length > 0 && (
        <Section title="Latest matches" action={allMatches}>
          <MatchList matches={matches} playerId={player.id} />
        </Section>
      )}
    </>
  );
}
