import { Wrench } from "lucide-react";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import { PasswordForm } from "@/app/account/password";
import { needsPassword } from "@/app/account/ways-in";
import { contestOf, currentUser } from "@/app/lookups";
import { type PageProps, queryNumber } from "@/app/query";
import { LiveAnnouncements } from "@/components/contest/announcements";
import { LadderNotices } from "@/components/contest/ladder-notices";
import { SeriesProgress } from "@/components/contest/series-progress";
import { TournamentList } from "@/components/contest/tournament-list";
import { countOf } from "@/components/format";
import { GameCover } from "@/components/game-cover";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { PageHeading, Section } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Entrance } from "./entrance";
import { EntryNotice } from "./entry-notice";
import { FinalPanel } from "./final-panel";
import { Places } from "./places";
import { Schedule } from "./schedule";
import { TeamPanel } from "./team/panel";

export async function generateMetadata({ params }: PageProps<"slug">): Promise<Metadata> {
  return { title: (await contestOf((await params).slug)).contest.name };
}

/** A whole class may have this page open, so it looks often only while a final is being played. */
const REFRESH_SECONDS = { final: 10, usual: 30 };

export default async function ContestPage({
  params,
  searchParams,
}: PageProps<"slug">): Promise<ReactElement> {
  const ladder = await contestOf((await params).slug);
  const { contest, game, name, ladder: slug } = ladder;
  const user = await currentUser();
  const caller = await api();
  const { final, places, disqualified } = await caller.contests.results({ ladder: slug });
  const tournaments = await caller.tournaments.list({ ladder: slug });
  const query = await searchParams;
  const page = queryNumber(query.page) ?? 1;
  return (
    <div className="space-y-8">
      <div className="flex flex-wrap items-center gap-x-7 gap-y-3 pt-2">
        <div className="tile w-48 shrink-0 -rotate-2 overflow-hidden max-sm:hidden">
          <GameCover game={game} name={name} cover={ladder.cover} />
        </div>
        <div className="min-w-0 grow basis-64">
          <PageHeading
            eyebrow={`${name} contest${contest.isPrivate ? " · private" : ""}`}
            title={<bdi>{contest.name}</bdi>}
          >
            {countOf(contest.members, "player")}
          </PageHeading>
        </div>
        {user?.isOrganiser && (
          <Link href={`/contests/${slug}/manage`} className="button">
            <Wrench size={17} /> Manage
          </Link>
        )}
      </div>
      <AutoRefresh
        seconds={REFRESH_SECONDS[final && final.status !== "over" ? "final" : "usual"]}
      />
      <LiveAnnouncements ladder={ladder} />
      <LadderNotices ladder={ladder} />
      <EntryNotice contest={contest} />
      {query.saved && <Notice tone="good">Your password is saved.</Notice>}
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <div className="space-y-6 lg:order-last">
          {user && contest.isMember && (await needsPassword(user)) && (
            <Panel title="Choose a password">
              <PasswordForm user={user} path={`/contests/${slug}`} />
            </Panel>
          )}
          <Entrance ladder={ladder} user={user} />
          {contest.isMember && contest.teamSize > 1 && <TeamPanel ladder={ladder} />}
          <Schedule ladder={ladder} />
        </div>
        <div className="space-y-8">
          {contest.description && (
            <p dir="auto" className="text-lg whitespace-pre-line wrap-anywhere">
              {contest.description}
            </p>
          )}
          <Section
            id="standings"
            title={final?.status === "over" ? "Final standings" : "Standings"}
          >
            {final && <SeriesProgress name="The final" series={final} />}
            <Places ladder={ladder} places={places} page={page} />
            {disqualified.length > 0 && (
              <p className="text-sm text-muted wrap-anywhere">
                Disqualified by an organiser: {disqualified.map(({ name }) => name).join(", ")}.
              </p>
            )}
          </Section>
          {final && final.played > 0 && <FinalPanel slug={slug} />}
          {tournaments.length > 0 && (
            <Section title="Tournaments">
              <TournamentList tournaments={tournaments} />
            </Section>
          )}
        </div>
      </div>
    </div>
  );
}
