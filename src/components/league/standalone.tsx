// The script of the page that `botladder league --open` serves. It is bundled apart from the site.
import type { ReactElement } from "react";
import { createRoot } from "react-dom/client";
import type { LeaguePage } from "@/cli/league/report-shape";
import { countOf, formatNumber } from "../format";
import { PageHeading, Section } from "../ui/headings";
import { Notice } from "../ui/notice";
import { HeadToHead } from "./head-to-head";
import { Questions } from "./questions";
import { RecentMatches } from "./recent-matches";
import { SplitTable } from "./split-table";
import { Standings } from "./standings";
import { useLeague } from "./use-league";
import { VersionsChart } from "./versions-chart";

function Page(): ReactElement {
  const { league, problem } = useLeague();
  return (
    <main className="page-width space-y-8 py-6">
      <PageHeading eyebrow="Your league" title={league?.title ?? "Loading…"}>
        {league && (
          <>
            <span>{countOf(league.standings.length, "bot")}</span>
            <span>{countOf(league.matches, "match", "matches")}</span>
            {league.wanted > 0 && <span>{formatNumber(league.wanted)} to come</span>}
          </>
        )}
      </PageHeading>
      {problem && <Notice tone="bad">{problem}</Notice>}
      {league && <Sections league={league} />}
    </main>
  );
}

function Sections({ league }: { league: LeaguePage }): ReactElement {
  const { bot, splits, complaints, recent } = league;
  return (
    <>
      <Questions league={league} />
      {complaints.map((complaint) => (
        <Notice key={complaint} tone="info">
          {complaint}
        </Notice>
      ))}
      {splits.map((split) => (
        <SplitTable key={split.by} bot={bot ?? ""} split={split} />
      ))}
      <Section title="Standings">
        <Standings league={league} />
        <VersionsChart league={league} />
      </Section>
      {league.headToHead.length > 0 && (
        <Section title="Head to head">
          <HeadToHead league={league} />
        </Section>
      )}
      <Section title="Latest matches">
        <RecentMatches bot={bot} matches={recent} />
      </Section>
    </>
  );
}

createRoot(document.body).render(<Page />);
