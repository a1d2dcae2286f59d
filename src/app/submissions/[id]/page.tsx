import type { Metadata } from "next";
import { cache, type ReactElement } from "react";
import { api } from "@/api/server";
import { ExcerptsProvider } from "@/app/_statement/excerpts";
import { readingOf } from "@/app/_statement/reading";
import { gameName, ladderOf, languageOfBot, orNotFound } from "@/app/lookups";
import { type PageProps, pathId } from "@/app/query";
import { gamePath } from "@/components/addresses";
import { LiveAnnouncements } from "@/components/contest/announcements";
import { RelabelButton } from "@/components/label/relabel-button";
import { LabelText } from "@/components/label/text";
import { versionTitle } from "@/components/label/wording";
import { PlayerLink } from "@/components/player-link";
import { ContestLink } from "@/components/standing/contest-link";
import { Ago } from "@/components/ui/ago";
import { PageHeading } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { LiveReport } from "./live-report";
import { loadRecord } from "./record";
import { SourceFiles } from "./source-files";

const findReport = cache(async (id: number) =>
  orNotFound((await api()).submissions.report({ id })),
);

export async function generateMetadata(props: PageProps<"id">): Promise<Metadata> {
  const report = await findReport(await pathId(props));
  return {
    title: `${report.player.name} ${versionTitle(report)} · ${await gameName(report.game)}`,
  };
}

export default async function SubmissionPage(props: PageProps<"id">): Promise<ReactElement> {
  const report = await findReport(await pathId(props));
  const { id, game, player, version, name, note } = report;
  const { games, matches, submissions } = await api();
  const record = await loadRecord(report, {
    matches: matches.list,
    history: games.ratingHistory,
    breakdown: submissions.breakdown,
  });
  const reading = await readingOf(game, report.ladder);
  const excerpts = await games.excerpts({ game, ladder: report.ladder, locale: reading.locale });
  const ladder = await ladderOf(game, report.ladder);
  const isMine = ladder.entrantId === player.id;
  return (
    <div className="space-y-8 pt-4">
      <div className="flex flex-wrap items-end justify-between gap-4">
        <PageHeading
          eyebrow="Submission"
          title={
            <>
              <PlayerLink player={player} /> <span className="text-muted">v{version}</span>
            </>
          }
        >
          <Link href={gamePath(report)} className="link text-ink">
            {await gameName(game)}
          </Link>
          <ContestLink bot={report} />
          <span>{await languageOfBot(report)}</span>
          <Ago time={report.createdAt} />
          {report.sender && (
            <span>
              Sent by <PlayerLink player={report.sender} />
            </span>
          )}
        </PageHeading>
        {isMine && (
          <div className="flex flex-wrap gap-3">
            <RelabelButton bot={{ id, version, name, note }} className="button" />
            <Link href={gamePath(report, "/versions")} className="button">
              My versions
            </Link>
            <Link href={gamePath(report, "/editor")} className="button">
              Open the editor
            </Link>
          </div>
        )}
      </div>
      <LiveAnnouncements ladder={ladder} />
      <LabelText name={name} note={note} />
      <ExcerptsProvider reading={reading} excerpts={excerpts}>
        <LiveReport key={id} initial={report} initialRecord={record} ladder={ladder} />
      </ExcerptsProvider>
      {report.isSourceOpen && !report.isErased && (
        <SourceFiles source={await submissions.source({ id, omit: "large" })} />
      )}
    </div>
  );
}
