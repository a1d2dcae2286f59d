import type { Metadata } from "next";
import { cache, type ReactElement } from "react";
import { api } from "@/api/server";
import { currentReader, ladderOf, languageName, orNotFound } from "@/app/lookups";
import { type PageProps, pathId } from "@/app/query";
import { PlayerLink } from "@/components/player-link";
import { Ago } from "@/components/ui/ago";
import { PageHeading } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { gameName } from "@/components/wording";
import { LiveReport } from "./live-report";
import { SourceFiles } from "./source-files";

const MATCHES_SHOWN = 6;

const findReport = cache(async (id: number) =>
  orNotFound((await api()).submissions.report({ id })),
);

export async function generateMetadata(props: PageProps<"id">): Promise<Metadata> {
  const { player, version, game } = await findReport(await pathId(props));
  return { title: `${player.name} v${version} · ${gameName(game)}` };
}

export default async function SubmissionPage(props: PageProps<"id">): Promise<ReactElement> {
  const report = await findReport(await pathId(props));
  const { id, game, player, version } = report;
  const { matches, submissions } = await api();
  const matchQuery = { submissionId: id, limit: MATCHES_SHOWN };
  const isMine = (await currentReader())?.id === player.id;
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
          <Link href={`/games/${game}`} className="link text-ink">
            {gameName(game)}
          </Link>
          <span>{await languageName(report.language)}</span>
          <Ago time={report.createdAt} />
        </PageHeading>
        {isMine && (
          <Link href={`/games/${game}#submit`} className="button">
            Submit another
          </Link>
        )}
      </div>
      <LiveReport
        key={id}
        initial={{ report, matches: (await matches.list(matchQuery)).matches }}
        matchQuery={matchQuery}
        leagues={(await ladderOf(game)).leagues}
      />
      {report.isOpenToReader && <SourceFiles source={await submissions.source({ id })} />}
    </div>
  );
}
