import type { Metadata } from "next";
import type { ReactElement } from "react";
import { LeaguesPanel } from "@/app/_organising/leagues-panel";
import { PausePanel } from "@/app/_organising/pause-panel";
import { TournamentPanels } from "@/app/_organising/tournament-panels";
import { ladderOf, requireOrganiser } from "@/app/lookups";
import type { PageProps } from "@/app/query";
import { LadderNotices } from "@/components/contest/ladder-notices";
import { Section } from "@/components/ui/headings";

export const metadata: Metadata = { title: "Ladder" };

export default async function StandingLadderPage({
  params,
}: PageProps<"game">): Promise<ReactElement> {
  const ladder = await ladderOf((await params).game);
  await requireOrganiser(`/organiser/ladders/${ladder.game}`);
  return (
    <Section title={`The ${ladder.name} ladder`}>
      <LadderNotices ladder={ladder} />
      <div className="grid grid-cols-1 items-start gap-6 pb-2 lg:grid-cols-2">
        <LeaguesPanel ladder={ladder} />
        <PausePanel ladder={ladder} />
      </div>
      <TournamentPanels ladder={ladder} />
    </Section>
  );
}
