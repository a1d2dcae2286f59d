import { TRPCError } from "@trpc/server";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import { ladderOf, orNotFound } from "@/app/lookups";
import { type PageProps, pathId } from "@/app/query";
import { gamePath } from "@/components/addresses";
import { Announcements } from "@/components/contest/announcements";
import { DeadEnd } from "@/components/shell/dead-end";
import { PageHeading } from "@/components/ui/headings";
import { LeagueName } from "@/components/ui/league-badge";
import { Link } from "@/components/ui/link";
import { FORMAT_NAMES } from "@/components/wording";
import { LiveTournament } from "./live-tournament";

export const metadata: Metadata = { title: "Tournament" };

export default async function TournamentPage(props: PageProps<"id">): Promise<ReactElement> {
  const lookup = (await api()).tournaments.get({ id: await pathId(props) });
  const tournament = await orNotFound(lookup).catch((error: unknown) => {
    if (error instanceof TRPCError && error.code === "FORBIDDEN") return error;
    throw error;
  });
  if (tournament instanceof TRPCError) {
    return (
      <DeadEnd title="The board is frozen">
        <p className="text-muted">{tournament.message}</p>
      </DeadEnd>
    );
  }
  const { id, name, format, bestOf, entrants, league } = tournament;
  const ladder = await ladderOf(tournament.game, tournament.ladder);
  return (
    <div className="space-y-8 pt-4">
      <PageHeading eyebrow={`${FORMAT_NAMES[format]} tournament`} title={<bdi>{name}</bdi>}>
        <Link
          href={ladder.contest ? `/contests/${ladder.ladder}` : gamePath(ladder, "/leaderboard")}
          className="link text-ink wrap-anywhere"
        >
          {ladder.contest?.name ?? ladder.name}
        </Link>
        <span>{entrants.length} bots</span>
        <span>Best of {bestOf}</span>
        <span className="flex gap-1.5">
          <LeagueName league={league} /> rules
        </span>
      </PageHeading>
      <Announcements ladder={ladder} />
      <LiveTournament key={id} initial={tournament} />
    </div>
  );
}
